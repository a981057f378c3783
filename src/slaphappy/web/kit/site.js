/** Where things are on this server, and which games it has. */

import { h } from "./dom.js";

/** @import { GameInfo } from "../net/protocol.js" */

/** The site may lie under a path. @param {string} path With no slash in front. */
export function address(path) {
  const { pathname, search } = new URL(`../../${path}`, import.meta.url);
  return pathname + search;
}

/** The page's place within the site, as in ["r", "CDFHJ"]. */
export const whereabouts = () => location.pathname.slice(address("").length).split("/");

/** One of the kit's pictures, or of a game's. @param {string} name @param {string} [game] */
export const art = (name, game) => address(`static/${game ? `games/${game}` : "kit"}/art/${name}.svg`);

/** @type {GameInfo[]} */
export const GAMES = JSON.parse(document.getElementById("games")?.textContent ?? "[]");

/** @type {{tag: string, name: string, direction: string}[]} */
export const LANGUAGES = JSON.parse(document.getElementById("languages")?.textContent ?? "[]");

/** @param {string} game */
export const infoOf = (game) => /** @type {GameInfo} */ (GAMES.find(({ slug }) => slug === game));

/** @param {string} game */
export function titleArt(game) {
  return h("img.title-art", { src: art("title", game), alt: infoOf(game)?.title, width: 400, height: 220 });
}

/** @param {string} game Empty for none. @param {string} title The tab's. */
export function showTheme(game, title) {
  if (document.body.dataset.game !== game) document.body.dataset.game = game;
  if (document.title !== title) document.title = title;
}
