/** The one thing that this screen most needs to be told, with the one thing to do about it. */

import { h } from "../../kit/dom.js";
import { t } from "../../kit/text/room.js";
import { SLAP } from "../../kit/themes.js";
import { act } from "../../net/act.js";
import { hostName, isOnAutopilot, memberOf, mySeats, namesAt, playerAt } from "../../net/scene.js";
import { openLatecomer, openRequest } from "./latecomers.js";

/**
 * @import { Play } from "../../net/types.js"
 * @import { Scene } from "../../net/scene.js"
 * @typedef {object} Notice
 * @property {string} id While it stays the same, the notice is not announced again.
 * @property {string} text
 * @property {number} [seconds] A countdown.
 * @property {boolean} [nudge] It is this screen that must act.
 * @property {{label: string, run: () => void} | false} [action]
 */

const LONG_WAIT_MS = 30_000;
// The offer of the last pile comes and goes, so that it needs no dismissing.
const OFFER_EVERY_MS = 120_000;
const OFFER_FOR_MS = 20_000;

/**
 * @param {Scene} scene
 * @param {boolean} tv
 * @returns {Notice | undefined}
 */
export function noticeFor(scene, tv) {
  const { status } = scene.session;
  if (status === "reconnecting" || status === "trouble") return { id: status, text: t(status) };
  const play = scene.running?.paused_at ? null : scene.running;
  if (tv) return play ? (lostSignal(scene, play) ?? longWait(scene, play, false)) : undefined;
  const personal = myAutopilot(scene) ?? seatRequest(scene) ?? watching(scene);
  if (personal || !play) return personal;
  const maySkip = scene.isHost || scene.session.now() - play.since >= scene.table.anyone_may_after;
  return lostSignal(scene, play) ?? longWait(scene, play, maySkip) ?? lastPileOffer(scene, play);
}

/** @param {Scene} scene @returns {Notice | undefined} */
function myAutopilot(scene) {
  const asleep = mySeats(scene).filter((seat) => scene.running?.asleep?.includes(seat));
  if (!scene.running || !(asleep.length || scene.self?.left)) return;
  const shared = scene.hands.length > 1 && asleep.length > 0;
  return {
    id: "autopilot",
    text: shared ? t("autopilot_for", { names: namesAt(scene, asleep) }) : t("autopilot_for_you"),
    action: { label: t("im_back"), run: () => act(scene.session, { t: "back" }) },
  };
}

/** @param {Scene} scene @returns {Notice | undefined} */
function seatRequest(scene) {
  const { session, self, table } = scene;
  const asker = scene.isHost && table.members.find((member) => memberOf(scene, member.requests));
  if (asker) {
    return {
      id: `request ${asker.id}`,
      text: t("asks_for_seat", { name: memberOf(scene, asker.requests)?.name }),
      nudge: true,
      action: { label: t("answer_request"), run: () => openRequest(session, asker.id) },
    };
  }
  if (!self?.requests) return;
  const withdraw = () => act(session, { t: "request_seat", member: 0 });
  return {
    id: "asked",
    text: t("asked_host", { name: hostName(scene) }),
    action: { label: t("withdraw"), run: withdraw },
  };
}

/** @param {Scene} scene @returns {Notice | undefined} */
function watching(scene) {
  // A host who only watches still has a table to run, and finds the way in through the menu.
  if (!scene.running || mySeats(scene).length || (scene.isHost && !scene.self?.queued)) return;
  if (scene.self?.queued) return { id: "queued", text: t("queued") };
  return {
    id: "watching",
    text: t("watching"),
    action: { label: t("join_in"), run: () => openLatecomer(scene.session) },
  };
}

/** @param {Scene} scene @param {Play} play @returns {Notice | undefined} */
function lostSignal(scene, play) {
  for (const seat of play.waiting) {
    const { name, member } = playerAt(scene, seat);
    const left = (memberOf(scene, member)?.autopilot_at ?? 0) - scene.session.now();
    if (left > 0)
      return { id: `away ${seat}`, text: t("lost_signal", { name }), seconds: Math.ceil(left / 1000) };
  }
}

/** @param {Scene} scene @param {Play} play @param {boolean} maySkip @returns {Notice | undefined} */
function longWait(scene, play, maySkip) {
  const { session } = scene;
  const seats = play.waiting.filter((seat) => !playerAt(scene, seat).bot && !isOnAutopilot(scene, seat));
  const patience = Math.min(LONG_WAIT_MS, ((play.until ?? Infinity) - play.since) / 2);
  if (!seats.length || session.now() - play.since < patience) return;
  const mine = seats.some((seat) => mySeats(scene).includes(seat));
  const skip = () => {
    for (const seat of seats) act(session, { t: "skip", stage: play.stage, seat });
  };
  return {
    id: `wait ${play.stage} ${mine}`,
    text:
      mine && scene.hands.length === 1
        ? t("waiting_for_you")
        : t("waiting_for", { names: namesAt(scene, seats) }),
    seconds: play.until && Math.max(0, Math.ceil((play.until - session.now()) / 1000)),
    nudge: mine,
    action: maySkip && !mine && { label: t("skip"), run: skip },
  };
}

/** @param {Scene} scene @param {Play} play @returns {Notice | undefined} */
function lastPileOffer({ session, table, isHost }, play) {
  const over = session.now() - play.started_at - table.long_game_after;
  if (!isHost || play.game !== SLAP || play.view.last_pile || play.clock_at) return;
  if (over < 0 || over % OFFER_EVERY_MS > OFFER_FOR_MS) return;
  const call = () => act(session, { t: "last_call", game: play.number });
  return { id: "long", text: t("long_game"), action: { label: t("last_pile"), run: call } };
}

/** @param {Notice} notice */
export function noticeStrip({ id, text, seconds, nudge, action }) {
  return h(
    "div.notice",
    { key: id, class: nudge && "nudge" },
    h("p", null, text),
    seconds !== undefined && h("b.countdown", { role: "timer" }, seconds),
    action && h("button.notice-action", { type: "button", onclick: action.run }, action.label),
  );
}

/**
 * @param {Scene} scene
 * @param {boolean} tv
 */
export function pauseCover(scene, tv) {
  const { session, table, running } = scene;
  const mayResume = scene.isHost || session.now() - (running?.paused_at ?? 0) >= table.anyone_may_after;
  const resume = () => act(session, { t: "pause", paused: false });
  return h(
    "div.cover",
    null,
    h("img.waving", { src: "/static/kit/art/hand.svg", alt: "" }),
    h("h2.shout", null, t("paused")),
    mayResume && !tv
      ? h("button.button.go.big", { type: "button", onclick: resume }, t("resume"))
      : h("p", null, t("paused_by", { name: hostName(scene) })),
  );
}
