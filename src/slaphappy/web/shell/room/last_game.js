/** A way back to the last results that this browser saw, after a rematch or from the lobby. */

import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { recall, remember } from "../../kit/memory.js";
import { t } from "../../kit/words.js";
import { gamePart, Part } from "../../net/parts.js";

/** @import { Scene } from "../../net/scene.js" */

export const resultsPart = new Part(() => import("../results/results.js"), "shell/results/results.css");

/** A family room does not look back on a game from before the switch. @param {Scene} scene */
const tableOf = ({ session, table }) => `${session.code}${table.family ? " family" : ""}`;

/** @param {Scene} scene */
export function keepResults(scene) {
  const {
    play,
    table: { players, handovers },
  } = scene;
  if (!play?.result) return;
  remember("results", JSON.stringify({ play, players, handovers }));
  remember("results-of", tableOf(scene));
}

/** @param {Scene} scene */
export function lastGameButton(scene) {
  const kept = !scene.play?.result && scene.table.games_begun > 0 && recall("results-of") === tableOf(scene);
  return kept && button(t("last_game"), () => openLastGame(scene));
}

/** @param {Scene} scene */
function openLastGame(scene) {
  const { play, ...seats } = JSON.parse(recall("results"));
  const then = { ...scene, table: { ...scene.table, ...seats }, play, game: play.game, running: null };
  function body() {
    const game = gamePart(play.game);
    const [rules, results] = [game.get(), resultsPart.get()];
    if (rules && results) return results.lookBack(then, rules);
    return h("p", t(game.failed || resultsPart.failed ? "not_loaded" : "room_loading"));
  }
  openDialog({ title: t("last_game"), body });
}
