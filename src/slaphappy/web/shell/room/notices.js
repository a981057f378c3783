/** The one thing that this screen most needs to be told, with the one thing to do about it. */

import { h, ticking } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { art } from "../../kit/site.js";
import { t, wordsOf } from "../../kit/words.js";
import { hostName, isOnAutopilot, memberOf, mySeats, namesAt, playerAt } from "../../net/scene.js";
import { placeInLine } from "../crowd/line.js";
import { deedsNotice } from "./deeds.js";
import { feedLines } from "./feed.js";
import { callLast, mayCallLast } from "./last_call.js";
import { lostSelf, openLatecomer, openRequest } from "./latecomers.js";

/**
 * @import { Play } from "../../net/session.js"
 * @import { Scene } from "../../net/scene.js"
 * @typedef {object} Notice
 * @property {string} id While it stays the same, the notice is not announced again.
 * @property {string} text
 * @property {boolean} [clamp] The text may be cut short, as the action shows it whole.
 * @property {number | null} [until] The end of a countdown.
 * @property {boolean} [lasting] It may stay for long, so the news shows under it.
 * @property {boolean} [nudge] It is this screen that must act.
 * @property {{label: string, run: () => void} | false} [action]
 */

const LONG_WAIT_MS = 30_000;
// The offer of the last call comes and goes, so that it needs no dismissing.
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
  if (tv)
    return play
      ? (lostSignal(scene, play) ?? longWait(scene, play, false) ?? suspect(scene, play))
      : undefined;
  const personal = myAutopilot(scene) ?? seatRequest(scene) ?? ownSeat(scene) ?? watching(scene);
  if (personal || !play) return personal;
  const maySkip = scene.isHost || scene.session.reached(play.since + scene.table.anyone_may_after);
  const wait = longWait(scene, play, maySkip);
  // What holds the table up, and this screen can mend, comes before what is past.
  if (wait?.nudge || wait?.action) return lostSignal(scene, play) ?? wait;
  return (
    deedsNotice(scene) ??
    lostSignal(scene, play) ??
    wait ??
    lastCallOffer(scene, play) ??
    suspect(scene, play)
  );
}

/** @param {Scene} scene @param {Play} play @returns {Notice | undefined} */
function suspect(scene, { suspects: [first] = [] }) {
  return (
    first && {
      id: `suspect ${first.seat}`,
      text: t("suspect", { name: playerAt(scene, first.seat).name, why: first.why }),
    }
  );
}

/** @param {Scene} scene @returns {Notice | undefined} */
function myAutopilot(scene) {
  const asleep = mySeats(scene).filter((seat) => scene.running?.asleep?.includes(seat));
  if (!scene.running || !(asleep.length || scene.self?.left)) return;
  const shared = scene.hands.length > 1 && asleep.length > 0;
  return {
    id: "autopilot",
    lasting: true,
    text: shared ? t("autopilot_for", { names: namesAt(scene, asleep) }) : t("autopilot_for_you"),
    action: { label: t("im_back"), run: () => scene.session.act({ t: "back" }) },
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
  const withdraw = () => session.act({ t: "request_seat", member: 0 });
  return {
    id: "asked",
    text: t("asked_host", { name: hostName(scene) }),
    action: { label: t("withdraw"), run: withdraw },
  };
}

/** Someone who joins under the name of a player who has dropped out is most likely that player.
 * @param {Scene} scene @returns {Notice | undefined} */
function ownSeat(scene) {
  const earlier = lostSelf(scene);
  if (earlier?.autopilot_at === undefined) return;
  const run = () => scene.session.act({ t: "request_seat", member: earlier.id });
  return {
    id: "own-seat",
    text: t("is_that_you", { name: earlier.name }),
    action: { label: t("i_am", { name: earlier.name }), run },
  };
}

/** @param {Scene} scene @returns {Notice | undefined} */
function watching(scene) {
  const place = placeInLine(scene);
  if (!scene.running && place) return { id: place, text: place };
  // A host who only watches still has a table to run, and finds the way in through the menu.
  if (!scene.running || mySeats(scene).length || (scene.isHost && !scene.self?.queued)) return;
  const withdraw = () => scene.session.act({ t: "deal_me_in", wanted: false });
  if (scene.self?.queued)
    return { id: "queued", text: t("queued"), action: { label: t("withdraw"), run: withdraw } };
  return {
    id: `watching ${place}`,
    lasting: true,
    text: place || t("watching"),
    action: { label: t("join_in"), run: () => openLatecomer(scene.session) },
  };
}

/** @param {Scene} scene @param {Play} play @returns {Notice | undefined} */
function lostSignal(scene, play) {
  for (const seat of play.waiting) {
    const { name, member } = playerAt(scene, seat);
    const until = memberOf(scene, member)?.autopilot_at ?? 0;
    if (!scene.session.reached(until)) return { id: `away ${seat}`, text: t("lost_signal", { name }), until };
  }
}

/** @param {Scene} scene @param {Play} play @param {boolean} maySkip @returns {Notice | undefined} */
function longWait(scene, play, maySkip) {
  const { session } = scene;
  const seats = play.waiting.filter((seat) => !playerAt(scene, seat).bot && !isOnAutopilot(scene, seat));
  const patience = Math.min(LONG_WAIT_MS, ((play.until ?? Infinity) - play.since) / 2);
  if (!seats.length || !session.reached(play.since + patience)) return;
  const mine = seats.some((seat) => mySeats(scene).includes(seat));
  const skip = () => {
    for (const seat of seats) session.act({ t: "skip", stage: play.stage, seat });
  };
  return {
    id: `wait ${play.stage} ${mine}`,
    text:
      mine && scene.hands.length === 1
        ? t("waiting_for_you")
        : t("waiting_for", { names: namesAt(scene, seats) }),
    until: play.until,
    nudge: mine,
    action: maySkip && !mine && { label: t("skip"), run: skip },
  };
}

/** @param {Scene} scene @param {Play} play @returns {Notice | undefined} */
function lastCallOffer({ session, table, isHost }, play) {
  const from = play.started_at + table.long_game_after;
  if (!isHost || !mayCallLast(play) || play.clock_at || !session.reached(from)) return;
  const latest = session.now() - ((session.now() - from) % OFFER_EVERY_MS);
  if (session.reached(latest + OFFER_FOR_MS) && !session.reached(latest + OFFER_EVERY_MS)) return;
  const call = () => callLast(session, play);
  return { id: "long", text: t("long_game"), action: { label: wordsOf(play.game)("last_call"), run: call } };
}

/** @param {Scene} scene @param {Notice} notice */
export function noticeStrip(scene, { id, text, clamp, until, nudge, lasting, action }) {
  const { session } = scene;
  const news = lasting && feedLines(scene).pop()?.text;
  return h(
    "div.notice",
    { key: id, class: nudge && "nudge" },
    h(
      "div.notice-words",
      h("p", { class: clamp && "clamp" }, text),
      news && h("span.clamp.notice-news", news),
    ),
    until && ticking(() => h("b.countdown", { role: "timer" }, session.secondsUntil(until))),
    action && h("button.notice-action", { onclick: action.run }, action.label),
  );
}

/**
 * @param {Scene} scene
 * @param {boolean} tv
 */
export function pauseCover(scene, tv) {
  const { session, table, running } = scene;
  const mayResume = scene.isHost || session.reached((running?.paused_at ?? 0) + table.anyone_may_after);
  const reader = memberOf(scene, running?.reader);
  const resume = () => session.act({ t: "pause", paused: false });
  return h(
    "div.cover",
    h("img.waving", { src: art("hand"), alt: "" }),
    h("h2.shout", t("paused")),
    mayResume && !tv
      ? button(t("resume"), resume, "button.go.big")
      : h("p", reader ? t("paused_for", { name: reader.name }) : t("paused_by", { name: hostName(scene) })),
  );
}
