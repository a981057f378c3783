/** Each game's name, art and colours. */

import { h } from "./dom.js";
import { t } from "./text/shell.js";

/** @typedef {"crap-or-slap" | "slap-dem-cheeks"} Slug */

export const CRAP = "crap-or-slap";
export const SLAP = "slap-dem-cheeks";
/** @type {Slug[]} */
export const GAMES = [CRAP, SLAP];

/** @param {string} game */
export function titleOf(game) {
  return t.maybe(game);
}

/** @param {string} game */
export function titleArt(game) {
  return h("img.title-art", {
    src: `/static/games/${game}/art/title.svg`,
    alt: titleOf(game),
    width: 400,
    height: 220,
  });
}

/**
 * @param {string} game Empty for neither.
 * @param {string} title The tab's.
 */
export function showTheme(game, title) {
  if (document.body.dataset.game !== game) document.body.dataset.game = game;
  if (document.title !== title) document.title = title;
}
