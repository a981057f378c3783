/** The turn, as this screen stands in it. */

import { namesAt, playerAt } from "../../plugin.js";
import { t } from "./words.js";

/**
 * @import { Action, Play, Scene } from "../../plugin.js"
 * @import { Private, Public } from "./types.js"
 * @typedef {"situation" | "reaction"} Half
 * @typedef {ReturnType<typeof turnOf>} Turn
 */

const CHOICES = ["lead", "answer", "vote", "pick"];

/** @param {Scene} scene */
export function turnOf(scene) {
  const play = /** @type {Play<Public>} */ (scene.play);
  const { view } = play;
  const hand = scene.hands[0];
  const actions = play.paused_at ? [] : (hand?.actions ?? []);
  const seat = hand?.seat ?? null;
  /** @type {Half[]} */
  const [ledHalf, answerHalf] = view.round === 1 ? ["situation", "reaction"] : ["reaction", "situation"];
  const choices = actions.filter(({ move }) => CHOICES.includes(move));
  return {
    scene,
    play,
    view,
    seat,
    member: hand?.member,
    ledHalf,
    answerHalf,
    /** The half of this seat's cards that it would play. */
    liveHalf: seat === view.active ? ledHalf : answerHalf,
    /** @type {Private} */
    mine: hand?.view ?? { hand: [] },
    /** The cards or answers to choose among, all for the same move. */
    choices,
    /** @type {(move: string, choice?: number) => Action | undefined} */
    offered: (move, choice) =>
      actions.find((action) => action.move === move && (choice === undefined || action.choice === choice)),
  };
}

/**
 * Whose move it is and what to do, and whether it is this screen's.
 *
 * @param {Turn} turn
 */
export function prompt({ scene, view, choices, offered, ledHalf, answerHalf }) {
  const move = choices[0]?.move ?? offered("turn_over")?.move;
  const step = move ?? view.step;
  const tied = step === "pick" && Boolean(view.votes?.length);
  const key = tied
    ? "tie"
    : step === "lead"
      ? `lead_${ledHalf}`
      : step === "answer"
        ? `answer_${answerHalf}`
        : step;
  if (move) return { mine: true, text: t.maybe(`do_${key}`) };
  if (step === "pick" && !view.owed_by.length) return { mine: false, text: t("wait_result") };
  const name = view.active === null ? "" : playerAt(scene, view.active).name;
  return { mine: false, text: t.maybe(`wait_${key}`, { name, names: namesAt(scene, view.owed_by) }) };
}
