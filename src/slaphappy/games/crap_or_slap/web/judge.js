/** A character as judge: what it likes, and why it picked. */

import { avatar, h, playerAt } from "../../plugin.js";
import { t } from "./words.js";

/**
 * @import { Pair } from "./types.js"
 * @import { Turn } from "./turn.js"
 */

const TAKES = 3;

/** For those who are about to answer it. @param {Turn} turn */
export function judgesTaste({ scene, view }) {
  if (view.active === null || view.step !== "answer" || scene.table.options.vote) return null;
  const judge = playerAt(scene, view.active);
  return judge.character && bubble(judge, t.maybe(`about_${judge.character}`));
}

/** @param {Turn} turn @param {Pair} pair */
export function reasonFor({ view }, { why }) {
  if (!why) return "";
  // A character judges once each time round the table.
  const take = Math.floor(view.turns / view.points.length) % TAKES;
  return t.maybe(`why_${why.character}_${why.reason}`, { take });
}

/** @param {Turn} turn @param {Pair} pair */
export function verdict(turn, pair) {
  const character = pair.why?.character;
  if (!character) return null;
  const seats = turn.view.points.map((_, seat) => playerAt(turn.scene, seat));
  const judge = seats.find((player) => player.character === character);
  return judge && bubble(judge, h("q", reasonFor(turn, pair)));
}

/** @param {import("../../plugin.js").SeatView} judge @param {import("../../plugin.js").Child} words */
function bubble(judge, words) {
  return h("p.cos-judge", avatar(judge), h("span", h("b", h("bdi", judge.name)), words));
}
