// A card to try a slap on in the lobby, timed as in the game.

import { build, Component, embed, h, inFrameNearest, onLanding, sound, vibrate } from "../../plugin.js";
import { BACK, blankCard, paint } from "./faces.js";
import { t } from "./words.js";

/** @import { Session } from "../../plugin.js" */

const WAIT_MS = { least: 1000, most: 3000 };
// The other fingers of a slap must not start the next try.
const ONE_HAND_MS = 250;

let best = Infinity;

/** @typedef {{session: Session}} Props */
/** @extends {Component<Props>} */
export class Practice extends Component {
  /** @param {Practice["props"]} props */
  constructor(props) {
    super(props);
    this.card = blankCard();
    /** When the card turned, Infinity while it is waited for, or null between tries. @type {number | null} */
    this.shownAt = null;
    this.touchedAt = -Infinity;
    this.cancel = () => {};
    this.caption = build(h("span.slap-practice-caption", { "aria-live": "assertive" }, t("practice_start")));
    this.touchProps = onLanding((event) => this.touch(event));
    paint(this.card, BACK);
  }

  componentWillUnmount() {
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
        sound("flip");
      },
    );
  }

  /** @param {number} ms */
  stop(ms) {
    this.cancel();
    this.shownAt = null;
    sound(ms < 0 ? "wrong" : "slap");
    vibrate(ms < 0 ? "wrong" : "slap");
    if (ms < 0) return this.show(BACK, t("practice_early"), "early");
    best = Math.min(best, Math.round(ms));
    this.show("yoga_pants", t("practice_time", { ms: Math.round(ms) }), "timed");
    this.forceUpdate();
  }

  /**
   * @param {string} card
   * @param {string} caption
   * @param {string} state
   */
  show(card, caption, state) {
    paint(this.card, card);
    this.caption.textContent = caption;
    this.caption.dataset.state = this.card.dataset.state = state;
  }

  /** A button clicks when Space comes up, which is too late for a slap. @param {KeyboardEvent} event */
  press(event) {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) this.touch(event);
  }

  render() {
    const press = (/** @type {KeyboardEvent} */ event) => this.press(event);
    return h(
      "div.slap-practice",
      h(
        "button.slap-practice-card",
        { ...this.touchProps, autofocus: true, onkeydown: press, onkeyup: press },
        embed(this.card, this.caption),
      ),
      best < Infinity && h("p", h("b", t("practice_best", { ms: best }))),
      h(
        "p",
        { class: this.props.session.slow && "problem" },
        t(this.props.session.slow ? "sign_slow" : "practice_about"),
      ),
    );
  }
}
