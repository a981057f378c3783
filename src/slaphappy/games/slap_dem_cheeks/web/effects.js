// Movement that is only for fun. None of it covers a card that can still be slapped by someone at this screen.

import { build, embed, h, prefersStillness } from "../../plugin.js";
import { looseCard } from "./faces.js";

/** @import { Child } from "../../plugin.js" */
/** @typedef {{x: number, y: number, width: number}} Spot */

const SPLAT_MS = 420;
const FLIGHT_MS = 420;
const CRY_MS = 1300;

export class Effects {
  constructor() {
    this.over = build(h("div.slap-effects.slap-over", { "aria-hidden": true }));
    this.under = build(h("div.slap-effects", { "aria-hidden": true }));
    /** @type {Set<HTMLElement>} */
    this.inTheWay = new Set();
  }

  /** Out of the way, for a new card. */
  clear() {
    for (const sprite of this.inTheWay) sprite.remove();
    this.inTheWay.clear();
  }

  /**
   * @param {Element} element
   * @returns {Spot}
   */
  spotOf(element) {
    const [box, stage] = [element.getBoundingClientRect(), this.over.getBoundingClientRect()];
    const { width, height } = box;
    return { x: box.left - stage.left + width / 2, y: box.top - stage.top + height / 2, width };
  }

  /**
   * @param {HTMLElement} layer
   * @param {Child} sketch
   * @param {Spot} spot
   * @param {Keyframe[]} frames
   * @param {{duration: number, delay?: number, easing?: string}} timing
   */
  launch(layer, sketch, { x, y }, frames, timing) {
    const sprite = build(h("div.slap-sprite", { style: { left: `${x}px`, top: `${y}px` } }, sketch));
    layer.append(sprite);
    if (!prefersStillness()) sprite.animate(frames, { fill: "both", ...timing });
    setTimeout(() => sprite.remove(), timing.duration + (timing.delay ?? 0));
    return sprite;
  }

  /**
   * A hand lands where the finger did, or in the middle for a key.
   *
   * @param {HTMLElement} target
   * @param {MouseEvent | KeyboardEvent} event
   */
  splat(target, event) {
    const spot = this.spotOf(target);
    if (event instanceof PointerEvent && event.type === "pointerdown") {
      const stage = this.over.getBoundingClientRect();
      Object.assign(spot, { x: event.clientX - stage.left, y: event.clientY - stage.top });
    }
    const turn = `rotate(${Math.random() * 50 - 25}deg)`;
    const frames = [
      { transform: `${turn} scale(1.5)`, opacity: 1 },
      { transform: `${turn} scale(0.9)`, opacity: 1, offset: 0.2 },
      { transform: `${turn} scale(1)`, opacity: 1, offset: 0.7 },
      { transform: `${turn} scale(1.1)`, opacity: 0 },
    ];
    this.inTheWay.add(this.launch(this.over, h("span.slap-splat"), spot, frames, { duration: SPLAT_MS }));
  }

  /**
   * @param {string[]} cards
   * @param {Element | null} from
   * @param {Element | null} to
   * @param {{under?: boolean, delay?: number, gap?: number}} [options] With `under`, they pass below the pile.
   */
  fly(cards, from, to, { under = false, delay = 0, gap = 60 } = {}) {
    if (!from || !to || prefersStillness() || document.hidden) return;
    const [start, end] = [this.spotOf(from), this.spotOf(to)];
    const width = Math.max(1, start.width, end.width);
    const path = `translate(${end.x - start.x}px, ${end.y - start.y}px)`;
    cards.forEach((card, index) => {
      const turn = `rotate(${Math.random() * 60 - 30}deg)`;
      const frames = [
        { transform: `translate(0, 0) rotate(0deg) scale(${start.width / width})`, opacity: 0 },
        { opacity: 1, offset: 0.01 },
        { transform: `${path} ${turn} scale(${end.width / width})`, opacity: 1 },
      ];
      const flier = h("span.slap-flier", { style: { width: `${width}px` } }, embed(looseCard(card, width)));
      const timing = {
        duration: FLIGHT_MS,
        delay: delay + index * gap,
        easing: "cubic-bezier(0.3, 0.1, 0.3, 1)",
      };
      const sprite = this.launch(under ? this.under : this.over, flier, start, frames, timing);
      if (!under) this.inTheWay.add(sprite);
    });
  }

  /**
   * A word that pops out of a player.
   *
   * @param {Element | null} player
   * @param {string} text
   */
  cry(player, text) {
    if (!player) return;
    const frames = [
      { transform: "scale(0.3)" },
      { transform: "scale(1.2) rotate(-8deg)", offset: 0.12 },
      { transform: "rotate(-5deg)", opacity: 1, offset: 0.2 },
      { transform: "rotate(-5deg)", opacity: 1, offset: 0.85 },
      { transform: "translateY(-1rem)", opacity: 0 },
    ];
    this.launch(this.over, h("span.slap-cry", text), this.spotOf(player), frames, { duration: CRY_MS });
    this.shake(player);
  }

  /** @param {Element | null} element */
  shake(element) {
    if (prefersStillness()) return;
    element?.animate({ transform: [0, -6, 6, -4, 3, 0].map((x) => `translateX(${x}px)`) }, 280);
  }
}
