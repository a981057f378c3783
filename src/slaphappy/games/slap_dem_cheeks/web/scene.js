// What a view means to the people at this screen.

import { plusOf, specialOn } from "./hints.js";
import { cardName, t } from "./words.js";

/** @import { News, Play, SeatView, State } from "../../plugin.js" */
/** @import { Public } from "./types.js" */

/**
 * @typedef {import("../../plugin.js").SeatedHand} SeatedHand
 * @typedef {object} Scene
 * @property {State} state
 * @property {Play<Public>} play
 * @property {Public} view
 * @property {SeatView[]} players
 * @property {SeatedHand[]} hands Those at this screen who play.
 * @property {number | undefined} mover The seat whose flip or aim comes next.
 * @property {{seat: number, flips_left: number} | undefined} challenge As it stands with the top card counted.
 * @property {News | undefined} taken How the last pile was taken, until the next card is turned.
 * @property {string[]} lastTop What lay on top of it, if this screen saw that.
 */

const TAKINGS = ["double", "sandwich", "yoga_pants", "challenge_won", "unchallenged", "all_in_centre"];

/** @param {News} news */
export function takesPile(news) {
  return TAKINGS.includes(news.kind);
}

/**
 * @param {State} state
 * @param {Play<Public>} play
 * @param {SeatedHand[]} hands
 * @param {Scene} [before]
 * @returns {Scene}
 */
export function sceneOf(state, play, hands, before) {
  return {
    state,
    play,
    view: play.view,
    players: state.table.players,
    hands,
    mover: play.waiting[0],
    challenge: challengeIn(play),
    taken: play.view.top.length ? undefined : state.feed.news.filter(takesPile).pop(),
    lastTop: play.view.top.length || before?.view.flips !== play.view.flips ? play.view.top : before.lastTop,
  };
}

/** The rules settle a card only once nobody has slapped it, but people read it as it lands. @param {Play<Public>} play */
function challengeIn({ view, waiting: [seat], result }) {
  const card = specialOn(view);
  if (result) return undefined;
  if (card) return plusOf(card) && seat !== undefined ? { seat, flips_left: plusOf(card) } : undefined;
  const { challenge, counts } = view;
  return challenge ? { ...challenge, flips_left: counts[challenge.seat] && challenge.flips_left } : undefined;
}

/** Whether the last pile decided it, with cards still in other hands. @param {Public} view */
export function endedByLastPile({ last_pile, counts }) {
  return Boolean(last_pile) && counts.filter(Boolean).length > 1;
}

/** @param {SeatedHand} hand */
export function aimsOf(hand) {
  return hand.actions.filter((action) => action.choice !== undefined);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function sitsOut({ view }, seat) {
  return Boolean(view.sitting_out?.includes(seat));
}

/**
 * Whose move it is, in words.
 *
 * @param {Scene} scene
 * @param {SeatedHand} [hand] Whom it is said to.
 */
export function turnText({ play, view, players, mover, challenge }, hand) {
  const winner = play.result?.winner ?? null;
  if (winner !== null)
    return t(endedByLastPile(view) ? "winner_by_last_pile" : "winner", { name: players[winner].name });
  if (play.result) return t("over");
  if (play.paused_at) return t("paused");
  if (mover === undefined) return t("watch");
  if (mover !== hand?.seat) {
    const { name } = players[mover];
    return view.aiming ? t("their_aim", { name, card: cardName(view.aiming) }) : t("their_turn", { name });
  }
  if (view.aiming) return t("your_aim");
  const count = challenge?.seat === mover && challenge.flips_left;
  return count ? t("your_challenge", { count }) : t("your_turn");
}
