// The table of Slap Dem Cheeks: on one person's phone, on a screen that several share, or only to watch.

import { avatar } from "../../kit/avatar.js";
import { h, render } from "../../kit/dom.js";
import { loadStyle } from "../../kit/styles.js";
import { Stopwatch } from "../../net/stopwatch.js";
import { Aim } from "./aim.js";
import { Commentary } from "./commentary.js";
import { Effects } from "./effects.js";
import { facesReady } from "./faces.js";
import { photoFinish } from "./finish.js";
import { Pad } from "./pad.js";
import { Pile } from "./pile.js";
import { keyOf, placesFor } from "./places.js";
import { aimsOf, sceneOf, turnText } from "./scene.js";
import { seats } from "./seats.js";
import { clockFace, signs } from "./signs.js";
import { t } from "./words.js";

export { feedLine } from "./commentary.js";

/** @import { Session } from "../../net/session.js" */
/** @import { Play, State } from "../../net/types.js" */

const COVERS = ".slap-finish, .slap-aim, .slap-ready, .slap-title";
const SHEETS = ["table", "felt", "pads", "sheets", "shared"];
// A card that is further off than any ordinary flip is being shown afresh after a break.
const BREAK_MS = 500;
const CLEAR_WAY_MS = 80;

export const ready = Promise.all([
  facesReady,
  ...SHEETS.map((sheet) => loadStyle(`games/slap-dem-cheeks/${sheet}.css`)),
]);

/** @param {{session: Session, tv?: boolean}} options */
export function createScreen({ session }) {
  return new SlapScreen(session);
}

export class SlapScreen extends HTMLElement {
  /** @param {Session} session */
  constructor(session) {
    super();
    const state = /** @type {State & {play: Play}} */ (session.state);
    this.session = session;
    this.scene = sceneOf(state, state.play);
    this.pile = new Pile();
    this.effects = new Effects(this);
    this.stopwatch = new Stopwatch(session);
    this.commentary = new Commentary(this);
    /** By seat. @type {Map<number, Pad>} */
    this.pads = new Map();
    /** @type {Aim | null} */
    this.aim = null;
    /** @type {Pad | undefined} */
    this.aimedBy = undefined;
    this.frame = 0;
    /** What the last drawing was made from. @type {unknown[]} */
    this.drawn = [];
    this.afterBreak = false;
    this.update = this.update.bind(this);
    this.onKey = this.onKey.bind(this);
    this.onComing = () => {
      this.afterBreak = (session.coming ?? 0) - session.now() > BREAK_MS;
      if (this.afterBreak) this.update();
    };
  }

  connectedCallback() {
    for (const name of ["keydown", "keyup"]) addEventListener(name, this.onKey);
    this.session.addEventListener("coming", this.onComing);
    this.session.addEventListener("flip", this.update);
    this.update();
    this.draw();
  }

  disconnectedCallback() {
    for (const name of ["keydown", "keyup"]) removeEventListener(name, this.onKey);
    this.session.removeEventListener("coming", this.onComing);
    this.session.removeEventListener("flip", this.update);
    cancelAnimationFrame(this.frame);
    this.stopwatch.stop();
    this.pile.stop();
  }

  /** Turns the card at once. All else waits for the next frame, so that a slow phone paints the card on time. */
  update() {
    const { state, coming, slow } = this.session;
    if (state?.play?.number !== this.scene.play.number) return;
    if (state !== this.scene.state) this.scene = sceneOf(state, state.play, this.scene);
    const { view, hands, play: game } = this.scene;
    if (coming === null) this.afterBreak = false;
    // A card that will be timed afresh lies face down until then, so that nobody can study it.
    const hidden = Boolean(game.paused_at) || this.afterBreak;
    this.pile.show(hidden ? [] : view.top, view.centre, view.flips);
    this.seatPeople();
    if (this.stopwatch.see(hidden ? undefined : game.window, hands)) this.turnCard();

    const from = [state, slow, hidden, clockFace(this.scene, this.session.now())];
    const expired = [...this.pads.values()].filter((pad) => pad.expire());
    if (this.aim || expired.length || from.some((part, index) => part !== this.drawn[index])) this.redraw();
    else if (!this.frame) this.commentary.tick(this.scene);
    this.drawn = from;
  }

  turnCard() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    // The next drawing removes them. Until then they are only see-through, which needs no layout.
    for (const cover of this.querySelectorAll(COVERS)) /** @type {HTMLElement} */ (cover).style.opacity = "0";
    this.firstElementChild?.classList.toggle("slap-aiming", false);
    this.effects.clear();
    this.pile.land();
  }

  seatPeople() {
    const { hands, play: game } = this.scene;
    if (hands.length !== this.pads.size || hands.some(({ seat }) => !this.pads.has(seat))) {
      const places = placesFor(hands.length);
      this.pads = new Map(hands.map((hand, index) => [hand.seat, new Pad(this, hand, places[index])]));
    }
    for (const hand of hands) Object.assign(this.pads.get(hand.seat) ?? {}, { hand });
    const aimer = hands.find((hand) => aimsOf(hand).length);
    if (!aimer) this.aim = null;
    else if (this.aim?.stage !== game.stage) this.aim = new Aim(this, aimer);
  }

  redraw() {
    this.frame = this.frame || requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    // A slow phone could still be drawing at the reveal time, and the flip is drawn straight afterwards anyway.
    const flipIn = (this.session.coming ?? Infinity) - this.session.now();
    if (!this.isConnected || (flipIn < CLEAR_WAY_MS && this.firstChild)) return;
    const { scene, aim } = this;
    const pads = [...this.pads.values()];
    const shared = pads.length > 1;
    const mover = scene.mover === undefined ? undefined : scene.players[scene.mover];
    render(
      this,
      h(
        "div.slap-table",
        {
          class: [shared ? "slap-shared" : pads.length ? "slap-solo" : "slap-watching", aim && "slap-aiming"],
          "data-people": pads.length,
        },
        h(
          "div.slap-centre",
          null,
          seats(scene),
          h(
            "div.slap-felt",
            { class: scene.view.bouncer && "slap-guarded" },
            signs(scene, this.session),
            this.pile.element,
            !scene.view.flips && h("div.slap-title"),
            this.afterBreak ? h("p.slap-ready.shout", null, t("get_ready")) : photoFinish(scene),
          ),
        ),
        pads.map((pad) => pad.sketch(scene, shared)),
        !pads.length && h("p.slap-caller", null, mover && avatar(mover), h("span", null, turnText(scene))),
        aim?.sketch(Boolean(this.pads.get(aim.hand.seat)?.place.far)),
        this.effects.under,
        this.effects.over,
      ),
    );
    // The choice had the focus, which a screen reader would otherwise lose with it.
    if (this.aimedBy && !aim) this.aimedBy.target?.focus({ preventScroll: true });
    this.aimedBy = aim ? this.pads.get(aim.hand.seat) : undefined;
    this.commentary.follow(scene);
  }

  /** Where a seat's cards come from and go to. @param {number} seat */
  homeOf(seat) {
    return this.querySelector(`[data-deck="${seat}"]`) ?? this.querySelector(`[data-seat="${seat}"] .avatar`);
  }

  /** @param {number} seat */
  chairOf(seat) {
    return this.querySelector(`[data-seat="${seat}"]`);
  }

  /** Whether the table can be seen, with no how-to lying over it. */
  uncovered() {
    const { left, top, width, height } = this.getBoundingClientRect();
    return this.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  }

  /** @param {Event} heard */
  onKey(heard) {
    const event = /** @type {KeyboardEvent} */ (heard);
    const key = keyOf(event);
    const pressed = event.type === "keydown" && !event.repeat;
    if (!key) return;
    if (this.aim && pressed) this.aim.press(key);
    // Space is left to a focused button while there is nothing to slap.
    if (key === " " && (this.aim || !this.scene.view.flips)) return;
    for (const pad of this.pads.values()) {
      if (!Object.values(pad.place.keys).includes(key)) continue;
      event.preventDefault();
      if (key === pad.place.keys.peek) pad.peek(event.type === "keydown");
      else if (pressed && key === pad.place.keys.slap) pad.slap(event);
      else if (pressed) pad.flip(event);
    }
  }
}

customElements.define("slap-screen", SlapScreen);
