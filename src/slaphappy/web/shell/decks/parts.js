/** What the preview, the editor and a deck's page have in common. */

import { h, redraw } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { cardDirection, language, t } from "../../kit/words.js";

/** @import { Deck, Half, Reading } from "./api.js" */
/** @import { Child } from "../../kit/dom.js" */

/** @type {Half[]} */
export const HALVES = ["situation", "reaction"];

const PAGE = 30;

/**
 * @param {Deck} deck
 * @param {Half} half
 */
export function textsOf(deck, half) {
  return half === "situation" ? deck.situations : deck.reactions;
}

/**
 * @template T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} value
 * @param {(value: T) => void} set
 */
export function tabs(label, options, value, set) {
  const buttons = options.map(([option, text]) =>
    h("button", { "aria-pressed": option === value, onclick: () => set(option) }, text),
  );
  return h("div.choice.deck-tabs", { key: label, role: "group", "aria-label": label }, buttons);
}

/** One half of a deck at a time, a page at a time: it may hold tens of thousands of texts. */
export class Browser {
  constructor() {
    /** @type {Half} */
    this.half = "situation";
    this.shown = PAGE;
  }

  /** @param {(half: Half) => number} countOf */
  tabs(countOf) {
    /** @type {[Half, string][]} */
    const options = HALVES.map((half) => [half, t(`${half}_count`, { count: countOf(half) })]);
    return tabs(t("half"), options, this.half, (half) => {
      this.half = half;
      this.shown = PAGE;
      redraw();
    });
  }

  /**
   * @template T
   * @param {T[]} items
   * @param {(item: T) => Child} draw
   */
  list(items, draw) {
    const onclick = () => {
      this.shown += 4 * PAGE;
      redraw();
    };
    return [
      h("ul.deck-texts", { class: `deck-${this.half}` }, items.slice(0, this.shown).flatMap(draw)),
      items.length > this.shown && button(t("show_more"), onclick, "link"),
    ];
  }

  /** @param {Deck} deck */
  show(deck) {
    const said = new Map(Object.entries(deck.translations?.[language()] ?? {}));
    return [
      this.tabs((half) => textsOf(deck, half).length),
      ...this.list(textsOf(deck, this.half), (text) => {
        const shown = said.get(text) ?? text;
        return h("li.deck-text", { dir: cardDirection(shown) }, shown);
      }),
    ];
  }
}

/** @param {Pick<Reading, "notes" | "warning_count">} reading */
export function warningsOf({ notes, warning_count: count }) {
  if (!count) return null;
  return h(
    "details.deck-fold.deck-warnings",
    { open: count <= 3 },
    h("summary", t("warnings", { count })),
    h(
      "ul",
      notes.map((warning) => h("li", warning)),
      count > notes.length && h("li", t("more_warnings", { count: count - notes.length })),
    ),
  );
}
