// What the top card means. A hint reads only that card and the Bouncer, so it cannot give away a match.

import { h, hasCome } from "../../plugin.js";
import { cardName, t } from "./words.js";

/** @import { Public } from "./types.js" */

const FRUIT = ["peach", "banana", "cherry", "melon"];
const LESSON_MS = 5000;

/** The kinds of card that this page has explained. */
const taught = new Set();

/** @param {Public} view */
const topOf = ({ top }) => top[top.length - 1];

/** The top card, unless it is a fruit. @param {Public} view */
export function specialOn(view) {
  return FRUIT.includes(topOf(view)) ? undefined : topOf(view);
}

/** How many flips a + card gives, and 0 for any other. @param {string} [card] */
export function plusOf(card) {
  return card?.startsWith("plus") ? Number(card.slice(-1)) : 0;
}

/** Nothing, while it is only a matter of watching for a match. @param {Public} view */
export function hintFor(view) {
  const card = specialOn(view);
  if (view.bouncer || card === "bouncer") return { text: t("hint_bouncer"), mood: "stop" };
  if (card === "yoga_pants") return { text: t("hint_yoga_pants"), mood: "go" };
  return card ? { text: t("hint_no_slap", { card: cardName(card) }), mood: "stop" } : undefined;
}

/** A special card's one line, which outstays the card long enough to be read. */
export class Lesson {
  constructor() {
    this.card = "";
    this.until = 0;
  }

  /** @param {Public} view @param {boolean} hidden */
  sketch(view, hidden) {
    const card = specialOn(view);
    const kind = plusOf(card) ? "plus" : card;
    if (card && !hidden && !taught.has(kind)) {
      taught.add(kind);
      Object.assign(this, { card, until: performance.now() + LESSON_MS });
    }
    // Once the pile is taken, the photo finish needs the room.
    if (hidden || !view.top.length || hasCome(this.until - performance.now())) return null;
    const count = plusOf(this.card);
    return h(
      "p.slap-lesson",
      { role: "status" },
      t(count ? "lesson_plus" : `lesson_${this.card}`, { count }),
    );
  }
}
