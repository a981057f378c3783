// Choosing who gets a Wedgie or a Paddle.

import { avatar, h, hasCome, nameTag, sound, ticking } from "../../plugin.js";
import { smallCard } from "./faces.js";
import { key } from "./pad.js";

import { aimsOf } from "./scene.js";
import { t } from "./words.js";

/** @import { Action, SeatedHand } from "../../plugin.js" */
/** @import { SlapScreen } from "./screen.js" */

// The choices appear where people slap, so a hand that was already falling picks nobody.
const SETTLE_MS = 350;
const PHRASE_KEY = "G";
const WARN_FROM_SECONDS = 9;

/** @param {HTMLElement | null} sheet */
const takeFocus = (sheet) => sheet?.focus({ preventScroll: true });

export class Aim {
  /**
   * @param {SlapScreen} screen
   * @param {SeatedHand} hand
   */
  constructor(screen, hand) {
    this.screen = screen;
    this.hand = hand;
    this.choices = aimsOf(hand);
    this.card = this.choices[0].move;
    this.stage = screen.scene.play.stage;
    this.openedAt = performance.now();
    this.said = false;
    this.sent = false;
  }

  say() {
    if (this.card !== "paddle" || this.said) return;
    this.said = true;
    sound("boing");
    this.screen.redraw();
  }

  /** @param {Action | undefined} choice */
  async choose(choice) {
    if (!choice || this.sent) return;
    this.sent = true;
    const action = { ...choice, said: this.said };
    this.sent = await this.screen.session.act({
      t: "play",
      stage: this.stage,
      action,
      member: this.hand.member,
    });
  }

  /** @param {string} pressed */
  press(pressed) {
    if (pressed === PHRASE_KEY) this.say();
    else this.choose(this.choices[Number(pressed) - 1]);
  }

  /** @param {boolean} far Whether its owner sits across a shared screen. */
  sketch(far) {
    const { session, scene } = this.screen;
    const { players, view, hands, play } = scene;
    const paddle = this.card === "paddle";
    const how = !paddle ? "aim_wedgie_how" : this.said ? "aim_paddle_said" : "aim_paddle_how";
    const title = t(paddle ? "aim_paddle" : "aim_wedgie");
    const left = () => session.secondsUntil(play.until ?? Infinity);
    return h(
      "div.slap-aim.panel",
      {
        key: this.stage,
        class: [
          far && "slap-far",
          !hasCome(this.openedAt + SETTLE_MS - performance.now()) && "slap-settling",
        ],
        role: "group",
        "aria-label": `${title} ${t(how)}`,
        tabindex: -1,
        ref: takeFocus,
      },
      h(
        "div.slap-aim-head",
        smallCard(this.card),
        h("div", hands.length > 1 && nameTag(players[this.hand.seat]), h("h2", title), h("p", t(how))),
        ticking(
          () =>
            left() <= WARN_FROM_SECONDS &&
            h("span.badge", { role: "timer" }, t("aim_seconds", { count: left() })),
        ),
      ),
      paddle &&
        h(
          "button.button.slap-phrase",
          { "aria-pressed": this.said, onclick: () => this.say() },
          t("aim_phrase"),
          key(PHRASE_KEY),
        ),
      h(
        "div.slap-victims",
        { class: this.choices.length > 4 && "slap-crowd" },
        this.choices.map((action, index) => {
          const seat = action.choice ?? 0;
          return h(
            "button.button",
            { key: seat, onclick: () => this.choose(action) },
            avatar(players[seat]),
            nameTag(players[seat]),
            h("small", t("cards", { count: view.counts[seat] }), key(String(index + 1))),
          );
        }),
      ),
    );
  }
}
