/** What the screen of any racing game does: turn the card in the right frame, time slaps, and take keys. */

import { announce } from "../kit/announcer.js";
import { Component, h, ticking } from "../kit/dom.js";
import { keyOf, placesFor } from "../kit/places.js";
import { t } from "../kit/words.js";
import { Pad } from "./pad.js";
import { playerAt } from "./scene.js";
import { Stopwatch } from "./stopwatch.js";

/**
 * @import { Child } from "../kit/dom.js"
 * @import { SeatedHand } from "./pad.js"
 * @import { ScreenProps } from "../plugin.js"
 * @import { ClaimView } from "./protocol.js"
 * @import { Play, State } from "./session.js"
 */

// A card that is further off than any ordinary flip is being shown afresh after a break.
const BREAK_MS = 500;
const CLEAR_WAY_MS = 80;

/** @param {ClaimView} claim */
export const scoreOf = (claim) => claim.ms - claim.head_start;

/**
 * A game adds `draw`, which shows `play.view` and `pads`, and no card's face while `hidden`.
 *
 * @template {Pad<any>} [OwnPad=Pad]
 * @extends {Component<ScreenProps>}
 */
export class RaceScreen extends Component {
  /** @param {ScreenProps} props */
  constructor(props) {
    super(props);
    /** The game's own kind of pad, if it has one. @type {new (...args: any[]) => any} */
    this.Pad = Pad;
    /** The action that turns a card. */
    this.opener = "flip";
    this.session = props.scene.session;
    this.seen = /** @type {State} */ (this.session.state);
    this.play = /** @type {Play} */ (this.seen.play);
    this.stopwatch = new Stopwatch(this.session);
    /** One for each person who plays at this screen, by seat. @type {Map<number, OwnPad>} */
    this.pads = new Map();
    this.afterBreak = false;
    /** The photo finish, and the seats that have been told their place in it. */
    this.finish = { id: this.play.finish?.id ?? 0, seats: new Set() };
    this.told = this.seen.feed.told;
  }

  /** A card that will be timed afresh lies face down until then, so that nobody can study it. */
  get hidden() {
    return Boolean(this.play.paused_at) || this.afterBreak;
  }

  /** @returns {Child} */
  draw() {
    return null;
  }

  /** Called in the frame that must show a new card. A heavy table draws only the card here, after `follow`. */
  reveal() {
    this.forceUpdate();
  }

  /** Called with the view that `reveal` will show, while there is time to draw it unseen. @param {any} _view */
  prepare(_view) {}

  /** Called once for each piece of news, when it has been drawn. @param {import("./protocol.js").News} _news */
  react(_news) {}

  redraw() {
    this.setState({});
  }

  /** Catches up with the session, and says whether a new card was turned. */
  follow() {
    const { state, coming } = this.session;
    if (state?.play?.number !== this.play.number) return false;
    [this.seen, this.play] = [state, state.play];
    if (coming === null) this.afterBreak = false;
    // A finished game has no hands, and the table should not rearrange itself under the last photo finish.
    const hands = this.play.result
      ? [...this.pads.values()].map(({ hand: { member, seat } }) => ({ member, seat, actions: [] }))
      : /** @type {SeatedHand[]} */ (state.hands.filter(({ seat }) => seat !== null));
    // The corners go round in the order of play.
    hands.sort((a, b) => a.seat - b.seat);
    if (hands.length !== this.pads.size || hands.some(({ seat }) => !this.pads.has(seat))) {
      const pads = placesFor(hands.length)
        .slice(0, hands.length)
        .map((place, at) => new this.Pad(this, hands[at], place));
      // The last photo finish was not a newcomer's.
      for (const { seat } of hands) if (!this.pads.has(seat)) this.finish.seats.add(seat);
      this.pads = new Map(pads.map((pad) => [pad.hand.seat, pad]));
    }
    for (const hand of hands) Object.assign(this.pads.get(hand.seat) ?? {}, { hand });
    return this.stopwatch.see(this.hidden ? undefined : this.play.window, hands);
  }

  /** The time until the last call, if a clock is running. @param {string} selector */
  clock(selector) {
    const { clock_at, paused_at, result } = this.play;
    if (!clock_at || result) return null;
    return ticking(() => {
      const left = Math.max(0, Math.ceil((clock_at - (paused_at ?? this.session.now())) / 1000));
      const time = { minutes: Math.floor(left / 60), seconds: String(left % 60).padStart(2, "0") };
      return h(selector, { role: "timer" }, t("clock_face", time));
    });
  }

  /** @param {string} key @param {KeyboardEvent} event */
  press(key, event) {
    // At a shared keyboard Space is nobody's key, whoever's pad has the focus.
    if (key === " " && this.pads.size > 1 && document.activeElement?.matches("[data-at-once]"))
      event.preventDefault();
    // Space is left to a focused button while there is nothing to slap.
    if (key === " " && !this.stopwatch.current) return;
    for (const pad of this.pads.values()) {
      if (!Object.values(pad.place.keys).includes(key)) continue;
      event.preventDefault();
      pad.press(key, event);
    }
  }

  /** @param {Event} event */
  handleEvent(event) {
    if (event instanceof KeyboardEvent) return keyOf(event) && this.press(keyOf(event), event);
    if (event.type === "coming") this.afterBreak = (this.session.coming ?? 0) - this.session.now() > BREAK_MS;
    if (event.type === "flip" || this.afterBreak) this.reveal();
    if (event.type === "coming" && this.afterBreak) this.redraw();
    else if (event.type === "coming") this.prepare(/** @type {CustomEvent} */ (event).detail);
  }

  /** @param {"addEventListener" | "removeEventListener"} how */
  listen(how) {
    for (const name of ["keydown", "keyup"]) window[how](name, this);
    for (const name of ["coming", "flip"]) this.session[how](name, this);
  }

  componentDidMount() {
    this.listen("addEventListener");
  }

  componentWillUnmount() {
    this.listen("removeEventListener");
    this.stopwatch.stop();
  }

  /** A slow phone could still be drawing at the reveal time, and the flip is drawn straight afterwards anyway. */
  shouldComponentUpdate() {
    return (this.session.coming ?? Infinity) - this.session.now() >= CLEAR_WAY_MS;
  }

  render() {
    this.follow();
    return this.draw();
  }

  componentDidUpdate() {
    const { told, news } = this.seen.feed;
    if (told > this.told) for (const item of news.slice(this.told - told)) this.react(item);
    this.told = told;
    if (this.play.finish) this.tellPlaces(this.play.finish);
  }

  /** @private @param {NonNullable<Play["finish"]>} finish */
  tellPlaces({ id, claims }) {
    const [winner] = claims;
    if (id !== this.finish.id) {
      this.finish = { id, seats: new Set() };
      announce(t("finish_line", { name: playerAt(this.seen, winner.seat).name, ms: Math.round(winner.ms) }));
    }
    for (const claim of claims.filter(({ seat }) => !this.finish.seats.has(seat))) {
      this.finish.seats.add(claim.seat);
      const behind = scoreOf(claim) - scoreOf(winner);
      const lost = behind ? t("note_beaten", { ms: Math.max(1, Math.round(behind)) }) : t("note_tied");
      const pad = this.pads.get(claim.seat);
      if (claim === winner) pad?.tell(t("note_won"), "good");
      else pad?.tell(lost);
    }
  }
}
