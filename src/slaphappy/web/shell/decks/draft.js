/** A deck as it is being edited. What is not saved yet is kept in the tab, and outlasts a reload. */

/** @import { Deck, Half } from "./api.js" */
/**
 * @typedef {{key: number, text: string, spicy: boolean, single: boolean}} Line `single`: one answer fills it.
 * @typedef {{gone: string[], come: Line[]}} Change
 * @typedef {{name?: string, situation: Change, reaction: Change}} Changes
 */

import { draftOf, keepDraft } from "../../kit/drafts.js";
import { fileOf } from "./api.js";
import { HALVES, textsOf } from "./parts.js";

let keys = 0;

/** @param {string} text @returns {Line} */
export function lineOf(text, spicy = false, single = false) {
  return { key: keys++, text, spicy, single };
}

/** @param {Deck} deck */
function linesOf(deck) {
  const spicy = new Set(deck.spicy);
  /** @param {string} text */
  const line = (text) => lineOf(text, spicy.has(text), text.split("____").length > 2);
  return { situation: deck.situations.map(line), reaction: deck.reactions.map(line) };
}

export class Draft {
  /**
   * @param {Deck} deck
   * @param {string} slot Where it is kept.
   */
  constructor(deck, slot) {
    this.slot = `deck:${slot}`;
    this.base = deck;
    this.lines = linesOf(deck);
    this.typed = { name: deck.name, situation: "", reaction: "" };
    const kept = JSON.parse(draftOf(this.slot) || "null");
    if (kept) {
      Object.assign(this.typed, kept.typed);
      this.restart(deck, kept.changes);
    }
    this.changed = Boolean(kept);
  }

  /** @returns {Deck} */
  deck() {
    const filled = (/** @type {Half} */ half) => this.lines[half].filter(({ text }) => text.trim());
    const [situations, reactions] = HALVES.map((half) => filled(half).map(({ text }) => text));
    const spicy = HALVES.flatMap(filled).flatMap((line) => (line.spicy ? [line.text] : []));
    return { name: this.typed.name, situations, reactions, spicy, translations: this.base.translations };
  }

  file() {
    const single = this.lines.situation.filter((line) => line.single).map(({ text }) => text);
    return fileOf(this.deck(), new Set(single));
  }

  /** @returns {Changes} */
  changes() {
    const [situation, reaction] = HALVES.map((half) => {
      const before = new Set(textsOf(this.base, half));
      const now = new Set(this.lines[half].map(({ text }) => text));
      const come = this.lines[half].filter(({ text }) => !before.has(text));
      return { gone: [...before].filter((text) => !now.has(text)), come };
    });
    return { name: this.typed.name === this.base.name ? undefined : this.typed.name, situation, reaction };
  }

  /**
   * Start again from this deck, with any changes made to it too.
   *
   * @param {Deck} deck
   * @param {Changes} [changes]
   */
  restart(deck, changes) {
    this.base = deck;
    this.lines = linesOf(deck);
    this.typed.name = changes?.name ?? deck.name;
    for (const half of changes ? HALVES : []) {
      const { gone, come } = /** @type {Changes} */ (changes)[half];
      const [lost, there] = [new Set(gone), new Set(textsOf(deck, half))];
      const added = come.filter(({ text }) => !there.has(text)).map((line) => ({ ...line, key: keys++ }));
      this.lines[half] = [...this.lines[half].filter(({ text }) => !lost.has(text)), ...added];
    }
  }

  keep() {
    keepDraft(this.slot, this.changed ? JSON.stringify({ typed: this.typed, changes: this.changes() }) : "");
  }
}
