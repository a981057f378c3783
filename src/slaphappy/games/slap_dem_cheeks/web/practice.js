// A card to try a slap on in the lobby, timed as in the game.

import { build, h, render } from "../../kit/dom.js";
import { inFrameNearest } from "../../kit/frames.js";
import { play } from "../../kit/sound.js";
import { loadStyle } from "../../kit/styles.js";
import { onLanding } from "../../kit/touch.js";
import { vibrate } from "../../kit/vibration.js";
import { BACK, blankCard, facesReady, paint } from "./faces.js";
import { t } from "./words.js";

/** @import { Session } from "../../net/session.js" */

const WAIT_MS = { least: 1000, most: 3000 };
// The other fingers of a slap must not start the next try.
const ONE_HAND_MS = 250;

const styled = loadStyle("games/slap-dem-cheeks/practice.css");
let best = Infinity;

/** @param {{session: Session}} options */
export function createPractice({ session }) {
  return new PracticeCard(session);
}

class PracticeCard extends HTMLElement {
  /** @param {Session} session */
  constructor(session) {
    super();
    this.session = session;
    this.card = blankCard();
    /** When the card turned, Infinity while it is waited for, or null between tries. @type {number | null} */
    this.shownAt = null;
    this.touchedAt = -Infinity;
    this.cancel = () => {};
    this.caption = build(h("span.slap-practice-caption", { "aria-live": "assertive" }, t("practice_start")));
    this.touchProps = onLanding((event) => this.touch(event));
    this.draw = this.draw.bind(this);
  }

  async connectedCallback() {
    this.session.addEventListener("status", this.draw);
    this.draw();
    await Promise.all([facesReady, styled]);
    paint(this.card, BACK);
  }

  disconnectedCallback() {
    this.session.removeEventListener("status", this.draw);
    this.cancel();
  }

  /** @param {Event} event */
  touch({ timeStamp }) {
    if (timeStamp - this.touchedAt < ONE_HAND_MS) return;
    this.touchedAt = timeStamp;
    if (this.shownAt === null) this.start();
    else this.stop(timeStamp - this.shownAt);
  }

  start() {
    this.shownAt = Infinity;
    this.show(BACK, t("practice_wait"), "waiting");
    const due = performance.now() + WAIT_MS.least + Math.random() * (WAIT_MS.most - WAIT_MS.least);
    this.cancel = inFrameNearest(
      () => due,
      () => {
        this.show("yoga_pants", t("practice_now"), "turned");
        this.shownAt = performance.now();
        play("flip");
      },
    );
  }

  /** @param {number} ms */
  stop(ms) {
    this.cancel();
    this.shownAt = null;
    play(ms < 0 ? "wrong" : "slap");
    vibrate(ms < 0 ? "wrong" : "slap");
    if (ms < 0) return this.show(BACK, t("practice_early"), "early");
    best = Math.min(best, Math.round(ms));
    this.show("yoga_pants", t("practice_time", { ms: Math.round(ms) }), "timed");
    this.draw();
  }

  /**
   * @param {string} card
   * @param {string} caption
   * @param {string} state
   */
  show(card, caption, state) {
    paint(this.card, card);
    this.caption.textContent = caption;
    this.dataset.state = state;
  }

  /** A button clicks when Space comes up, which is too late for a slap. @param {KeyboardEvent} event */
  press(event) {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) this.touch(event);
  }

  draw() {
    const press = (/** @type {KeyboardEvent} */ event) => this.press(event);
    render(
      this,
      h(
        "button.slap-practice-card",
        { ...this.touchProps, type: "button", autofocus: true, onkeydown: press, onkeyup: press },
        this.card,
        this.caption,
      ),
      best < Infinity && h("p", null, h("b", null, t("practice_best", { ms: best }))),
      h(
        "p",
        { class: this.session.slow && "problem" },
        t(this.session.slow ? "sign_slow" : "practice_about"),
      ),
    );
  }
}

customElements.define("slap-practice", PracticeCard);
