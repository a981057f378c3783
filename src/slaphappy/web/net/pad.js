/** One person's slap and flip in a race, and the note that answers them. The game draws them. */

import { announce } from "../kit/announcer.js";
import { hasCome } from "../kit/dom.js";
import { sound } from "../kit/sound.js";
import { onLanding } from "../kit/touch.js";
import { vibrate } from "../kit/vibration.js";
import { t } from "../kit/words.js";

/**
 * @import { Place } from "../kit/places.js"
 * @import { RaceScreen } from "./race.js"
 * @typedef {import("./session.js").Hand & {seat: number}} SeatedHand
 */

const NOTE_MS = 1800;
// A press this soon after a slap is the heel of the same hand.
const SPILL_MS = 150;

/** @template {RaceScreen<any>} [Screen=RaceScreen<any>] */
export class Pad {
  /** @param {Screen} screen @param {SeatedHand} hand @param {Place} place */
  constructor(screen, hand, place) {
    this.screen = screen;
    this.hand = hand;
    this.place = place;
    this.told = { text: "", mood: "", until: 0 };
    this.slappedAt = -Infinity;
    /** The stage whose flip has been sent. */
    this.flipped = -1;
    /** For the two buttons. */
    this.slapProps = onLanding((event) => this.slap(event));
    this.flipProps = onLanding((event) => this.flip(event));
  }

  get note() {
    return hasCome(this.told.until - performance.now()) ? { text: "", mood: "" } : this.told;
  }

  /** The flip, if it is this person's turn. */
  get offered() {
    const { play, opener } = this.screen;
    return play.paused_at ? undefined : this.hand.actions.find(({ move }) => move === opener);
  }

  /** Whether their flip is in, and waits for the beat. */
  get waiting() {
    const { ready, stage } = this.screen.play;
    return Boolean(this.offered) && (ready === this.hand.seat || this.flipped === stage);
  }

  /** @param {MouseEvent | KeyboardEvent} event */
  slap(event) {
    if (this.screen.play.paused_at) return;
    this.slappedAt = event.timeStamp;
    const outcome = this.screen.stopwatch.slap(this.hand.member, event.timeStamp);
    if (outcome === "again") return;
    if (typeof outcome === "string") return this.missed(t(`note_${outcome}`));
    this.landed(event);
    outcome.then((refusal) => refusal && this.note.mood === "waiting" && this.tell(t("note_too_slow")));
  }

  /** There was nothing to slap. @param {string} why */
  missed(why) {
    this.tell(why);
  }

  /** The slap is on its way. @param {MouseEvent | KeyboardEvent} _event */
  landed(_event) {
    this.tell(t("note_slapped"), "waiting");
    sound("slap");
    vibrate("slap");
  }

  /** @param {Event} event */
  async flip(event) {
    const { session } = this.screen;
    const { stage } = this.screen.play;
    const spilled = event.type === "pointerdown" && event.timeStamp - this.slappedAt < SPILL_MS;
    if (!this.offered || spilled || this.flipped === stage) return;
    this.flipped = stage;
    this.screen.redraw();
    const refusal = await session.send(
      { t: "play", stage, action: this.offered, member: this.hand.member },
      { quietly: true },
    );
    // From here the view says whether the flip is waiting, unless it is the flip itself, held back.
    if (refusal || session.coming === null) this.flipped = -1;
    this.screen.redraw();
  }

  /** @param {string} key @param {KeyboardEvent} event One of this person's keys going down, or up. */
  press(key, event) {
    if (event.type !== "keydown" || event.repeat) return;
    if (key === this.place.keys.slap) this.slap(event);
    else if (key === this.place.keys.flip) this.flip(event);
  }

  /** @param {string} text @param {"waiting" | "good" | "bad" | "plain"} [mood] */
  tell(text, mood = "plain") {
    if (mood !== "waiting" && text !== this.note.text) announce(text);
    this.told = { text, mood, until: performance.now() + NOTE_MS };
    this.redraw();
  }

  /** Shows the note. */
  redraw() {
    this.screen.redraw();
  }
}
