// The table of Slap Dem Cheeks: on one person's phone, on a screen that several share, or only to watch.

import { art, avatar, embed, h, playerAt, RaceScreen } from "../../plugin.js";
import { Aim } from "./aim.js";
import { Commentary } from "./commentary.js";
import { Effects } from "./effects.js";
import { facesReady } from "./faces.js";
import { photoFinish } from "./finish.js";
import { Lesson } from "./hints.js";
import { SlapPad } from "./pad.js";
import { Pile } from "./pile.js";
import { Practice } from "./practice.js";
import { paintRecap, recap } from "./recap.js";
import { aimsOf, endedByLastPile, sceneOf, turnText } from "./scene.js";
import { seats } from "./seats.js";
import { signs } from "./signs.js";
import { SLUG, t } from "./words.js";

/** @import { Game } from "../../plugin.js" */

const COVERS = ".slap-finish, .slap-aim, .slap-ready, .slap-title";

/** @extends {RaceScreen<SlapPad>} */
export class SlapScreen extends RaceScreen {
  /** @param {SlapScreen["props"]} props */
  constructor(props) {
    super(props);
    this.Pad = SlapPad;
    this.scene = sceneOf(this.seen, this.play, []);
    this.pile = new Pile();
    this.lesson = new Lesson();
    this.effects = new Effects();
    this.commentary = new Commentary(this);
    /** @type {Aim | null} */
    this.aim = null;
    /** @type {SlapPad | undefined} */
    this.aimedBy = undefined;
  }

  /** Only the card and its hint are drawn in their own frame, by hand, so that a slow phone paints them on time. */
  reveal() {
    this.follow();
  }

  /** @param {{top: string[]}} view */
  prepare({ top }) {
    this.pile.prepare(top[top.length - 1] ?? "");
  }

  follow() {
    const turned = super.follow();
    const hands = [...this.pads.values()].map(({ hand }) => hand);
    this.scene = sceneOf(this.seen, this.play, hands, this.scene);
    const { top, centre, flips } = this.scene.view;
    this.pile.show(this.hidden ? [] : top, centre, flips);
    for (const pad of this.pads.values()) pad.showNote(this.scene, turned);
    const aimer = hands.find((hand) => aimsOf(hand).length);
    if (!aimer) this.aim = null;
    else if (this.aim?.stage !== this.play.stage) this.aim = new Aim(this, aimer);
    if (!turned) return false;
    // The next drawing removes them. Until then they are only see-through, which needs no layout.
    /** @type {HTMLElement} */ for (const cover of /** @type {NodeListOf<HTMLElement>} */ (
      document.querySelectorAll(COVERS)
    ))
      cover.style.opacity = "0";
    document.querySelector(".slap-table")?.classList.toggle("slap-aiming", false);
    this.effects.clear();
    this.pile.land();
    return true;
  }

  draw() {
    const { scene, aim, session } = this;
    const pads = [...this.pads.values()];
    const shared = pads.length > 1;
    const mover = scene.mover === undefined ? undefined : scene.players[scene.mover];
    const table = h(
      "div.slap-table",
      {
        class: [shared ? "slap-shared" : pads.length ? "slap-solo" : "slap-watching", aim && "slap-aiming"],
        "data-people": pads.length,
      },
      h(
        "div.slap-centre",
        seats(scene),
        h(
          "div.slap-felt",
          { class: scene.view.bouncer && "slap-guarded" },
          signs(this),
          embed(this.pile.element),
          this.lesson.sketch(scene.view, this.hidden),
          !scene.view.flips && h("div.slap-title"),
          this.afterBreak ? h("p.slap-ready.shout", t("get_ready")) : photoFinish(scene),
        ),
      ),
      pads.map((pad) => pad.sketch(scene, shared)),
      !pads.length && h("p.slap-caller", mover && avatar(mover), h("span", turnText(scene))),
      aim?.sketch(Boolean(this.pads.get(aim.hand.seat)?.place.far)),
      embed(this.effects.under, this.effects.over),
    );
    // From the element, the browser's console and the tests can reach the table.
    const ref = (/** @type {Element | null} */ element) =>
      element && Object.assign(element, { session, table: this });
    return h("slap-screen", { ref }, table);
  }

  componentDidMount() {
    super.componentDidMount();
    // Once more, when the room has put up the how-to.
    this.redraw();
  }

  componentDidUpdate() {
    super.componentDidUpdate();
    // The choice had the focus, which a screen reader would otherwise lose with it.
    if (this.aimedBy && !this.aim) this.aimedBy.target?.focus({ preventScroll: true });
    this.aimedBy = this.aim ? this.pads.get(this.aim.hand.seat) : undefined;
    this.commentary.follow(this.scene);
  }

  componentWillUnmount() {
    super.componentWillUnmount();
    this.pile.stop();
  }

  /** @param {import("../../plugin.js").News} news */
  react(news) {
    this.commentary.react(news, this.scene);
  }

  /** Where a seat's cards come from and go to. @param {number} seat */
  homeOf(seat) {
    return (
      document.querySelector(`[data-deck="${seat}"]`) ??
      document.querySelector(`[data-seat="${seat}"] .avatar`)
    );
  }

  /** @param {number} seat */
  chairOf(seat) {
    return document.querySelector(`[data-seat="${seat}"]`);
  }

  /** @param {string} key @param {KeyboardEvent} event */
  press(key, event) {
    if (this.aim && event.type === "keydown" && !event.repeat) this.aim.press(key);
    if (key !== " " || !this.aim) super.press(key, event);
  }
}

/** @param {string} card */
const picture = (card) => h("img", { src: art(`cards/${card}`, SLUG), alt: "" });

/** @type {Game} */
export const game = {
  Screen: SlapScreen,
  styles: ["table.css", "felt.css", "pads.css", "sheets.css", "shared.css", "practice.css", "tv.css"],
  ready: facesReady,
  howTo: () => ({
    flip: ["back", "cherry"].map(picture),
    double: ["peach", "peach"].map(picture),
    sandwich: ["melon", "banana", "melon"].map(picture),
  }),
  practice: (session) => h(Practice, { session }),
  isLastCall: (view) => view.last_pile,
  scores: (view) => view.counts,
  headline: (scene) =>
    endedByLastPile(scene.play?.view) &&
    t("winner_by_last_pile", { name: playerAt(scene, scene.play?.result?.winner ?? 0).name }),
  recap,
  paintRecap,
};
