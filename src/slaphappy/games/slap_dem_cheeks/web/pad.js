// One person's controls: the whole phone, or a corner of a shared screen.

import { afterPaint, avatar, build, colourOf, embed, h, nameTag, Pad } from "../../plugin.js";
import { BACK, smallCard } from "./faces.js";
import { hintFor } from "./hints.js";
import { sitsOut, turnText } from "./scene.js";
import { cardName, t } from "./words.js";

/** @import { Scene } from "./scene.js" */
/** @import { SlapScreen } from "./screen.js" */

/** @extends {Pad<SlapScreen>} */
export class SlapPad extends Pad {
  /** @param {ConstructorParameters<typeof Pad<SlapScreen>>} parts */
  constructor(...parts) {
    super(...parts);
    /** It is kept by hand, as it must change in the card's own frame. */
    this.label = build(h("span.slap-note"));
    this.labelled = "";
  }

  /** @returns {HTMLElement | null} */
  get target() {
    return document.querySelector(`[data-pad="${this.hand.seat}"] .slap-target`);
  }

  /** @param {string} why */
  missed(why) {
    this.screen.effects.shake(this.label);
    if (sitsOut(this.screen.scene, this.hand.seat)) this.tell(t("note_sitting_out"), "bad");
    else super.missed(why);
  }

  /** @param {MouseEvent | KeyboardEvent} event */
  landed(event) {
    if (this.target) this.screen.effects.splat(this.target, event);
    super.landed(event);
  }

  /** The hand that lands is all that its frame draws. */
  redraw() {
    if (this.told.mood === "waiting") requestAnimationFrame(() => afterPaint(() => super.redraw()));
    else super.redraw();
  }

  /** @param {string} key @param {KeyboardEvent} event */
  press(key, event) {
    if (key === this.place.keys.peek) this.peek(event.type === "keydown");
    else super.press(key, event);
  }

  /** @param {boolean} on */
  peek(on) {
    if (on === this.peeking) return;
    /** @type {boolean | undefined} */
    this.peeking = on;
    this.screen.redraw();
  }

  /**
   * @param {Scene} scene
   * @param {boolean} shared
   */
  sketch(scene, shared) {
    const { seat, view } = this.hand;
    const player = scene.players[seat];
    if (!view) this.peeking = false;
    return h(
      "div.slap-pad",
      {
        key: seat,
        class: [sitsOut(scene, seat) && "slap-out", this.place.far && "slap-far"],
        style: { "--colour": colourOf(player), "--corner": this.place.corner },
        "data-pad": seat,
        "data-mood": this.note.mood,
      },
      h(
        "button.slap-target",
        { ...this.slapProps, "aria-label": shared ? t("slap_for", { name: player.name }) : t("slap") },
        shared && h("span.slap-owner", avatar(player), nameTag(player)),
        shared && !this.labelled && h("span.slap-word.slap-hint", t("slap"), key(this.place.keys.slap)),
        embed(this.label),
        this.peeking && view && smallCard(view.peek),
      ),
      h("div.slap-dock", this.flipButton(scene, shared), shared && view && this.peekButton()),
    );
  }

  /** From one fruit to the next nothing changes, so most flips cost nothing. @param {Scene} scene @param {boolean} turned */
  showNote(scene, turned) {
    const hint = this.screen.hidden || scene.play.result ? undefined : hintFor(scene.view);
    const out = sitsOut(scene, this.hand.seat);
    if (turned && hint && !out && this.note.mood !== "waiting") this.told.until = 0;
    const { text, mood } = this.note.text
      ? this.note
      : out
        ? { text: t("note_sitting_out"), mood: "plain" }
        : (hint ?? this.watchword(scene));
    if (text === this.labelled && mood === this.label.dataset.mood) return;
    this.labelled = text;
    this.label.dataset.mood = mood;
    this.label.textContent = mood === "watch" ? "" : text;
    if (mood !== "watch") return;
    this.label.append(
      build(h("span.slap-hint.slap-by-touch", text)),
      build(h("span.slap-hint.slap-by-key", t("hint_key"), key(t("key_space")))),
    );
  }

  /** @param {Scene} scene */
  watchword({ view, play }) {
    if (!view.counts[this.hand.seat] && !play.result) return { text: t("hint_no_cards"), mood: "" };
    return this.screen.pads.size > 1 ? { text: "", mood: "" } : { text: t("hint"), mood: "watch" };
  }

  /**
   * @param {Scene} scene
   * @param {boolean} shared
   */
  flipButton(scene, shared) {
    const { seat, view } = this.hand;
    const { offered, waiting } = this;
    const count = scene.view.counts[seat];
    const peek = !shared && view?.peek;
    return h(
      "button.slap-flip",
      {
        ...this.flipProps,
        "aria-disabled": !offered || waiting,
        "data-state": waiting ? "waiting" : offered ? "offered" : "idle",
      },
      h(
        "span.slap-deck",
        { "data-deck": seat, class: [!count && "slap-empty", peek && "slap-peeked"] },
        smallCard(peek || BACK),
        countOf(count),
      ),
      h(
        "span.slap-prompt",
        offered && h("b", t(waiting ? "flipping" : "flip"), !waiting && key(this.place.keys.flip)),
        h("span.clamp", waiting ? t("flipping_soon") : turnText(scene, this.hand)),
        peek && h("span.slap-peek-line", t("your_card_is", { card: cardName(peek) })),
      ),
    );
  }

  peekButton() {
    const [show, hide] = [() => this.peek(true), () => this.peek(false)];
    return h(
      "button.slap-peek",
      {
        "data-at-once": true,
        onpointerdown: show,
        onpointerup: hide,
        onpointerleave: hide,
        onpointercancel: hide,
        onkeydown: (/** @type {KeyboardEvent} */ event) => [" ", "Enter"].includes(event.key) && show(),
        onkeyup: hide,
        onblur: hide,
        oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
      },
      t("peek"),
      key(this.place.keys.peek),
      this.peeking && h("span.unseen", { role: "alert" }, cardName(this.hand.view?.peek ?? "")),
    );
  }
}

/** @param {string} [name] */
export function key(name) {
  return h("kbd.slap-by-key", name);
}

/**
 * A number of cards: a bare figure to the eye, and words to the ear.
 *
 * @param {number} count
 */
export function countOf(count) {
  return [h("b.slap-count", { "aria-hidden": true }, count), h("span.unseen", t("cards", { count }))];
}
