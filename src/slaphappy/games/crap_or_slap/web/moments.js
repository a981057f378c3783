/** The show-stoppers: a point is won, and round 2 turns the cards round. A tap or a key skips them. */

import { announce, avatar, confetti, h, hasCome, playerThen, redraw, sound, vibrate } from "../../plugin.js";
import { pairCard } from "./cards.js";
import { reasonFor, verdict } from "./judge.js";
import { t } from "./words.js";

/**
 * @import { Pair } from "./types.js"
 * @import { Turn } from "./turn.js"
 */

const POINT_MS = 3400;
const REASON_MS = 1600;
const ROUND_MS = 3000;
// The tap that was meant for the table a moment ago does not skip it.
const UNSKIPPABLE_MS = 350;

export class Moments {
  constructor() {
    /** The first is on show. A moment with no pair is round 2. @type {{pair?: Pair}[]} */
    this.queue = [];
    this.since = 0;
  }

  /**
   * @param {Turn} turn
   * @param {Turn} before
   */
  follow(turn, before) {
    const { view } = turn;
    if (view.turns !== before.view.turns && view.last) {
      this.queue = [{ pair: view.last }, ...(view.round !== before.view.round ? [{}] : [])];
      this.since = performance.now();
      sound("point");
      if (scorer(turn, view.last).member === turn.scene.me.id) vibrate("win");
      announce(t("winning_pair", { situation: view.last.situation, reaction: view.last.reaction }));
      if (view.last.why) announce(reasonFor(turn, view.last));
    }
    const shown = this.queue[0];
    const lasts = shown?.pair ? POINT_MS + (shown.pair.why ? REASON_MS : 0) : ROUND_MS;
    if (shown && hasCome(this.since + lasts - performance.now())) this.next();
  }

  skip() {
    if (performance.now() - this.since > UNSKIPPABLE_MS) this.next();
  }

  next() {
    this.queue.shift();
    this.since = performance.now();
    if (this.queue.length) sound("round");
    redraw();
  }

  /**
   * @param {Turn} turn
   * @param {() => void} onclick
   */
  draw(turn, onclick) {
    const shown = this.queue[0];
    if (!shown) return null;
    const content = shown.pair ? [winner(turn, shown.pair), confetti()] : roundTwo();
    return h(
      "div.cover.cos-moment",
      { key: shown.pair ? turn.view.turns : "round", tabindex: 0, onclick },
      content,
    );
  }
}

/** Who won the last turn. @param {Turn} turn @param {Pair} pair */
const scorer = ({ scene, view }, { seat }) => playerThen(scene, seat, { turns: view.turns });

/**
 * @param {Turn} turn
 * @param {Pair} pair
 */
export function winner(turn, pair) {
  const player = scorer(turn, pair);
  const text = player.member === turn.scene.me.id ? t("your_point") : t("point_for", { name: player.name });
  return h(
    "div.cos-winner",
    h("p.cos-who", avatar(player), h("b.shout", text)),
    pairCard(pair),
    verdict(turn, pair),
  );
}

function roundTwo() {
  return [
    h("h2.shout", t("round_two")),
    h(
      "div.cos-turning",
      { "aria-hidden": true },
      h("b.reaction", t("reaction")),
      h("b.situation", t("situation")),
    ),
    h("p", t("round_two_more")),
  ];
}
