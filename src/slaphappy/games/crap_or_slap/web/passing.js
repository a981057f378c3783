/** One phone passed round. It shows a hand only to whoever has said that they hold it, and never after a reload. */

import { announce, avatar, button, h, isOnAutopilot, playerAt, redraw } from "../../plugin.js";
import { t } from "./words.js";

/** @import { Scene } from "../../plugin.js" */

export class Passing {
  constructor() {
    /** The seat whose cards show. @type {number | null} */
    this.holder = null;
    /** The seats at this phone that have a move, next first. @type {number[]} */
    this.due = [];
    this.skipped = 0;
    /** @type {number | undefined} */
    this.called = undefined;
  }

  /** The scene as the phone's holder may see it. @param {Scene} scene @returns {Scene} */
  narrow(scene) {
    const seated = scene.hands.filter(({ seat }) => seat !== null);
    if (scene.hands.length < 2) this.due = [];
    if (scene.hands.length < 2) return scene;
    const { waiting = [], view } = scene.play ?? {};
    const fromJudge = (/** @type {number} */ seat) =>
      (seat + view.points.length - view.active) % view.points.length;
    this.due = waiting
      .filter((seat) => seated.some((hand) => hand.seat === seat) && !isOnAutopilot(scene, seat))
      .sort((a, b) => fromJudge(a) - fromJudge(b));
    if (this.holder !== null && !this.due.includes(this.holder)) this.hide();
    return { ...scene, hands: seated.filter(({ seat }) => seat === this.holder) };
  }

  hide() {
    this.holder = null;
    this.skipped = 0;
  }

  /** Who should be handed the phone. */
  get next() {
    return this.holder === null ? this.due[this.skipped % this.due.length] : undefined;
  }

  /** @param {Scene} scene */
  call(scene) {
    const { next } = this;
    if (next !== undefined && next !== this.called)
      announce(t("pass_to", { name: playerAt(scene, next).name }));
    this.called = next;
  }

  /** @param {Scene} scene */
  cover(scene) {
    const { next } = this;
    if (next === undefined) return null;
    const player = playerAt(scene, next);
    const take = () => {
      this.holder = next;
      redraw();
      /** @type {HTMLElement | null} */ (document.querySelector(".cos .scroller"))?.focus();
    };
    const skip = () => {
      this.skipped++;
      redraw();
    };
    return h(
      "div.cover.cos-pass",
      avatar(player),
      h("h2.shout", t("pass_to", { name: player.name })),
      h("p", t(`pass_for_${scene.play?.view.step}`)),
      button(t("pass_taken", { name: player.name }), take, "button.primary.big"),
      this.due.length > 1 && button(t("pass_skip"), skip, "link"),
    );
  }
}
