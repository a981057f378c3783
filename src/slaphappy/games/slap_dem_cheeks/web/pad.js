// One person's controls: the whole phone, or a corner of a shared screen.

import { announce } from "../../kit/announcer.js";
import { avatar, colourOf, nameTag } from "../../kit/avatar.js";
import { h } from "../../kit/dom.js";
import { play } from "../../kit/sound.js";
import { onLanding } from "../../kit/touch.js";
import { vibrate } from "../../kit/vibration.js";
import { BACK, smallCard } from "./faces.js";
import { flipOf, sitsOut, turnText } from "./scene.js";
import { cardName, t } from "./words.js";

/** @import { Place } from "./places.js" */
/** @import { Scene, SeatedHand } from "./scene.js" */
/** @import { SlapScreen } from "./screen.js" */

const NOTE_MS = 1800;
// A press this soon after a slap is the heel of the same hand.
const SPILL_MS = 150;

export class Pad {
  /**
   * @param {SlapScreen} screen
   * @param {SeatedHand} hand
   * @param {Place} place
   */
  constructor(screen, hand, place) {
    this.screen = screen;
    this.hand = hand;
    this.place = place;
    this.note = { text: "", mood: "", until: 0 };
    this.slappedAt = -Infinity;
    /** The stage whose flip has been sent. */
    this.flipped = -1;
    this.peeking = false;
    this.slapProps = onLanding((event) => this.slap(event));
    this.flipProps = onLanding((event) => this.flip(event));
  }

  /** @returns {HTMLElement | null} */
  get target() {
    return this.screen.querySelector(`[data-pad="${this.hand.seat}"] .slap-target`);
  }

  /** @param {MouseEvent | KeyboardEvent} event */
  slap(event) {
    const { scene, stopwatch, effects } = this.screen;
    if (scene.play.paused_at) return;
    this.slappedAt = event.timeStamp;
    const outcome = stopwatch.slap(this.hand.member, event.timeStamp);
    if (outcome === "again") return;
    if (typeof outcome === "string") {
      if (this.target) effects.shake(this.target.querySelector(".slap-note"));
      if (sitsOut(scene, this.hand.seat)) return this.tell(t("note_sitting_out"), "bad");
      return this.tell(t(outcome === "no_card" ? "note_no_card" : "note_too_slow"), "plain");
    }
    if (this.target) effects.splat(this.target, event);
    this.tell(t("note_slapped"), "waiting");
    play("slap");
    vibrate("slap");
    outcome.then((refusal) => {
      if (refusal && this.note.mood === "waiting") this.tell(t("note_too_slow"), "plain");
    });
  }

  /** @param {Event} event */
  flip(event) {
    const { scene, session } = this.screen;
    const { stage, paused_at } = scene.play;
    const action = flipOf(this.hand);
    const spilled = event.type === "pointerdown" && event.timeStamp - this.slappedAt < SPILL_MS;
    if (!action || paused_at || spilled || this.flipped === stage) return;
    this.flipped = stage;
    session
      .send({ t: "play", stage, action, member: this.hand.member }, { quietly: true })
      .then((refusal) => {
        // From here the view says whether the flip is waiting, unless it is the flip itself, held back.
        if (refusal || session.coming === null) this.flipped = -1;
        this.screen.redraw();
      });
    this.screen.redraw();
  }

  /** @param {boolean} on */
  peek(on) {
    if (on === this.peeking) return;
    this.peeking = on;
    this.screen.redraw();
  }

  /**
   * @param {string} text
   * @param {"waiting" | "good" | "bad" | "plain"} mood
   */
  tell(text, mood) {
    if (mood !== "waiting" && text !== this.note.text) announce(text);
    this.note = { text, mood, until: performance.now() + NOTE_MS };
    this.screen.redraw();
  }

  /** Whether the sketch is out of date, because its note has run out. */
  expire() {
    if (!this.note.text || performance.now() < this.note.until) return false;
    this.note = { text: "", mood: "", until: 0 };
    return true;
  }

  /**
   * @param {Scene} scene
   * @param {boolean} shared
   */
  sketch(scene, shared) {
    const { seat, view } = this.hand;
    const player = scene.players[seat];
    const note = this.noteText(scene, shared);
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
        {
          ...this.slapProps,
          type: "button",
          "aria-label": shared ? t("slap_for", { name: player.name }) : t("slap"),
        },
        shared && h("span.slap-owner", null, avatar(player), nameTag(player)),
        shared && !note && h("span.slap-word.slap-hint", null, t("slap"), key(this.place.keys.slap)),
        h("span.slap-note", null, note),
        this.peeking && view && smallCard(view.peek),
      ),
      h("div.slap-dock", null, this.flipButton(scene, shared), shared && view && this.peekButton()),
    );
  }

  /**
   * @param {Scene} scene
   * @param {boolean} shared
   */
  noteText(scene, shared) {
    if (this.note.text) return this.note.text;
    if (sitsOut(scene, this.hand.seat)) return t("note_sitting_out");
    if (!scene.view.counts[this.hand.seat] && !scene.play.result) return t("hint_no_cards");
    if (shared) return "";
    return [
      h("span.slap-hint.slap-by-touch", null, t("hint")),
      h("span.slap-hint.slap-by-key", null, t("hint_key"), key(t("key_space"))),
    ];
  }

  /**
   * @param {Scene} scene
   * @param {boolean} shared
   */
  flipButton(scene, shared) {
    const { seat, view } = this.hand;
    const offered = Boolean(flipOf(this.hand)) && !scene.play.paused_at;
    const waiting = offered && (scene.play.ready === seat || this.flipped === scene.play.stage);
    const count = scene.view.counts[seat];
    const peek = !shared && view?.peek;
    return h(
      "button.slap-flip",
      {
        ...this.flipProps,
        type: "button",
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
        null,
        offered && h("b", null, t(waiting ? "flipping" : "flip"), !waiting && key(this.place.keys.flip)),
        h("span.clamp", null, waiting ? t("flipping_soon") : turnText(scene, this.hand)),
        peek && h("span.slap-peek-line", null, t("your_card_is", { card: cardName(peek) })),
      ),
    );
  }

  peekButton() {
    const [show, hide] = [() => this.peek(true), () => this.peek(false)];
    return h(
      "button.slap-peek",
      {
        type: "button",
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
  return h("kbd.slap-by-key", null, name);
}

/**
 * A number of cards: a bare figure to the eye, and words to the ear.
 *
 * @param {number} count
 */
export function countOf(count) {
  return [h("b.slap-count", { "aria-hidden": true }, count), h("span.unseen", null, t("cards", { count }))];
}
