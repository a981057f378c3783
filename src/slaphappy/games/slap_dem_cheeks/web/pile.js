import { afterPaint, build, h, prefersStillness } from "../../plugin.js";
import { BACK, blankCard, CARD, paint } from "./faces.js";
import { cardName, t } from "./words.js";

const SHOWN = 3;
// The fan's size in cards, with room for their tilt.
const FAN = { across: 1.92, down: 1.1 };
const UNDER = ["translateX(-38%) rotate(-5deg) scale(0.92)", "rotate(-1deg) scale(0.95)"];
// Each flip lands at a new angle, so that a third Peach on two others is seen to be a new card.
const TILTS = [3, -2, 4, 0, 2, -3];

/** The centre pile. The top card is always in the same place, so the eye need not hunt for it. */
export class Pile {
  constructor() {
    this.slots = Array.from({ length: SHOWN }, blankCard);
    /** The next card is drawn here, unseen, before its time. */
    this.spare = blankCard();
    this.element = build(h("div.slap-pile", { role: "img" }));
    this.element.append(...this.slots, this.spare);
    this.height = 0;
    for (const canvas of [...this.slots, this.spare]) this.raise(canvas);
    this.spare.style.opacity = "0";
    this.sizer = new ResizeObserver(([{ contentRect }]) => {
      const tallest = ((contentRect.height / FAN.down) * CARD.width) / CARD.height;
      this.element.style.setProperty(
        "--card",
        `${Math.floor(Math.min(contentRect.width / FAN.across, tallest))}px`,
      );
    });
    this.sizer.observe(this.element);
    this.showing = "";
    this.flips = 0;
  }

  get top() {
    return this.slots[SHOWN - 1];
  }

  /** @param {HTMLCanvasElement} canvas */
  raise(canvas) {
    canvas.style.zIndex = String(++this.height);
  }

  /** Does all the drawing ahead, so that the flip itself only moves layers. @param {string} card */
  prepare(card) {
    paint(this.spare, card);
  }

  /**
   * @param {string[]} faceUp With the top card last.
   * @param {number} centre How many cards lie there, buried ones too.
   * @param {number} flips
   */
  show(faceUp, centre, flips) {
    const showing = [faceUp, Math.min(centre, SHOWN + 1), flips].join();
    if (showing === this.showing) return;
    this.showing = showing;
    if (flips !== this.flips) {
      [this.spare, ...this.slots] = [...this.slots, this.spare];
      this.top.style.opacity = "";
      this.spare.style.opacity = "0";
      afterPaint(this.raise.bind(this, this.spare));
    }
    this.flips = flips;
    const topFirst = [...faceUp].reverse();
    this.slots.forEach((slot, index) => {
      const depth = SHOWN - 1 - index;
      paint(slot, topFirst[depth] ?? (depth < centre ? BACK : ""));
      slot.style.transform = UNDER[index] ?? `translateX(38%) rotate(${TILTS[flips % TILTS.length]}deg)`;
    });
    this.element.classList.toggle("slap-thick", centre > SHOWN);
    this.element.classList.toggle("slap-bare", !centre);
    const cards = topFirst.map(cardName).join(", ");
    this.element.setAttribute("aria-label", cards ? t("pile", { cards }) : t("pile_empty"));
  }

  /** The new card thumps down. It is whole and face up from its first frame. */
  land() {
    if (prefersStillness()) return;
    const rest = this.top.style.transform;
    this.top.animate({ transform: [`${rest} scale(1.12)`, rest] }, { duration: 130, easing: "ease-out" });
  }

  stop() {
    this.sizer.disconnect();
  }
}
