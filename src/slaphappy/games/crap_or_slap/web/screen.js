/** Crap or Slap on a phone, a laptop or the TV. Playing takes two taps, one to choose and one to be sure. */

import { confirmFirst, isGameKey } from "../../kit/dialog.js";
import { h, render } from "../../kit/dom.js";
import { shrinkToFit } from "../../kit/fit.js";
import { loadStyle, prefersStillness } from "../../kit/styles.js";
import { act } from "../../net/act.js";
import { sceneOf } from "../../net/scene.js";
import { answers, hand, ledCard } from "./cards.js";
import { Moments, winner } from "./moments.js";
import { narrate } from "./narration.js";
import { scoreStrip, turnNumbers } from "./scores.js";
import { prompt, turnOf } from "./turn.js";
import { t } from "./words.js";

export { feedLine } from "./narration.js";

/**
 * @import { Session } from "../../net/session.js"
 * @import { Action } from "../../net/types.js"
 * @import { Controls } from "./cards.js"
 * @import { Turn } from "./turn.js"
 */

export const ready = Promise.all(
  ["table", "cards"].map((name) => loadStyle(`games/crap-or-slap/${name}.css`)),
);

/** @param {{session: Session, tv: boolean}} options */
export function createScreen({ session, tv }) {
  return new CrapOrSlap(session, tv);
}

class CrapOrSlap extends HTMLElement {
  /**
   * @param {Session} session
   * @param {boolean} tv
   */
  constructor(session, tv) {
    super();
    this.session = session;
    this.tv = tv;
    this.moments = new Moments();
    /** @type {Turn | null} */
    this.turn = null;
    this.sending = false;
    /** @type {Controls} */
    this.controls = {
      chosen: undefined,
      choose: (choice, byKey) => this.choose(choice, byKey),
      send: (action) => this.send(action),
      written: new Map(),
    };
    this.onKey = this.onKey.bind(this);
  }

  connectedCallback() {
    document.addEventListener("keydown", this.onKey);
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.onKey);
  }

  update() {
    const before = this.turn;
    const turn = turnOf(sceneOf(this.session));
    this.turn = turn;
    const newStage = turn.play.stage !== before?.play.stage;
    if (newStage || !this.chosenAction()) this.controls.chosen = undefined;
    if (before) this.moments.follow(turn, before);
    narrate(turn, before);

    const moment = this.moments.draw(turn, () => this.skipMoment());
    render(
      this,
      h(
        "div.cos",
        { class: moment && "covered" },
        scoreStrip(turn, this.tv),
        this.table(turn),
        this.dock(turn),
      ),
      moment,
    );

    if (moment || this.tv) shrinkToFit(this.querySelector(moment ? ".cos-moment" : ".scroller"));
    else if (before && turn.view.answers?.length !== before.view.answers?.length) this.showLatestAnswer();
    if (before && turn.view.step !== before.view.step && !turn.view.answers)
      this.querySelector(".scroller")?.scrollTo(0, 0);
  }

  /** @param {Turn} turn */
  table(turn) {
    const { view, mine, choices, play } = turn;
    const { text, mine: myMove } = prompt(turn);
    const holding = mine.hand.length > 0 && (view.step === "lead" || choices[0]?.move === "answer");
    const seconds =
      play.until && Math.max(0, Math.ceil((play.until - Math.max(play.since, this.session.now())) / 1000));
    const lastWinner = view.last && !view.led && !myMove && winner(turn, view.last);
    const waitingRoom = !view.led && !lastWinner && !holding;
    return h(
      "div.scroller",
      { tabindex: 0, role: "region", "aria-label": t("table") },
      h(
        "div.cos-table",
        null,
        h(
          "div.cos-stage",
          null,
          h(
            "div.cos-prompt",
            null,
            h(
              "p.cos-goal",
              null,
              t("goal", turnNumbers(turn)),
              seconds !== undefined && h("b.countdown", { role: "timer" }, seconds),
            ),
            h("h2", { key: myMove, class: myMove && "shout" }, text),
          ),
          view.led && ledCard(turn.ledHalf, view.led),
          lastWinner,
          waitingRoom &&
            h("img.cos-deck.waving", { src: "/static/games/crap-or-slap/art/cards/back.svg", alt: "" }),
        ),
        (holding || view.led) &&
          h(
            "div.cos-spread",
            null,
            holding && !myMove && h("h3", null, t("your_hand")),
            holding ? hand(turn, this.controls) : answers(turn, this.controls),
            view.step === "answer" &&
              mine.answer && [h("h3", null, t("you_played")), ledCard(turn.answerHalf, mine.answer)],
            view.step === "vote" && h("p.cos-note", null, t("tie_break")),
            turn.offered("redraw") &&
              h("button.button", { type: "button", onclick: () => this.redraw() }, t("redraw")),
          ),
      ),
    );
  }

  /** @param {Turn} turn */
  dock(turn) {
    const move = turn.choices[0]?.move ?? turn.offered("turn_over")?.move;
    if (!move) return null;
    const isReady = Boolean(this.mainAction());
    const label = isReady ? t.maybe(`go_${move}`) : t("choose_first");
    return h(
      "div.dock",
      null,
      h(
        "button.button.go.big.cos-go",
        { type: "button", disabled: !isReady, onclick: () => this.confirm() },
        label,
      ),
    );
  }

  chosenAction() {
    return this.turn?.choices.find(({ choice }) => choice === this.controls.chosen);
  }

  mainAction() {
    return this.turn?.offered("turn_over") ?? this.chosenAction();
  }

  /**
   * @param {number} choice
   * @param {boolean} byKey
   */
  choose(choice, byKey) {
    this.controls.chosen = choice;
    this.update();
    this.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
    const next = this.querySelector(".chosen textarea") ?? this.querySelector(".cos-go");
    if (byKey && next instanceof HTMLElement) next.focus();
  }

  async confirm() {
    const action = this.mainAction();
    if (!action || this.sending) return;
    const fromHand = action.move === "lead" || action.move === "answer";
    const card = action.choice ?? -1;
    const text = fromHand ? this.controls.written.get(card)?.trim() : "";
    if ((await this.send(text ? { ...action, text } : action)) && fromHand)
      this.controls.written.delete(card);
  }

  /**
   * One at a time, so that a double tap is not answered with a refusal.
   *
   * @param {Action} action
   */
  async send(action) {
    if (this.sending) return false;
    this.sending = true;
    const done = await act(this.session, { t: "play", stage: this.turn?.play.stage, action });
    this.sending = false;
    return done;
  }

  async redraw() {
    const sure = await confirmFirst({
      title: t("redraw_title"),
      text: t("redraw_text"),
      yes: t("redraw_yes"),
    });
    const action = this.turn?.offered("redraw");
    if (sure && action) this.send(action);
  }

  skipMoment() {
    this.moments.skip();
    this.update();
  }

  showLatestAnswer() {
    const turned = this.querySelectorAll(".turned");
    turned[turned.length - 1]?.scrollIntoView({
      block: "nearest",
      behavior: prefersStillness() ? "auto" : "smooth",
    });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { turn } = this;
    const target = event.target instanceof Element ? event.target : this;
    const isEnter = event.key === "Enter" && !event.isComposing;
    if (isEnter && target.matches(".cos-writing textarea")) {
      event.preventDefault();
      if (!event.repeat) this.confirm();
    }
    if (!turn || !isGameKey(event)) return;
    const onControl = Boolean(target.closest("button, a"));
    if (isEnter && event.repeat) event.preventDefault();
    else if (this.moments.queue.length) {
      if (!onControl && event.key !== "Tab") this.skipMoment();
    } else if (isEnter && !onControl) this.confirm();
    else if (/^[1-9]$/.test(event.key)) {
      const index = Number(event.key) - 1;
      const choice = turn.view.answers ? index : turn.mine.hand[index]?.card;
      if (!turn.choices.some((action) => action.choice === choice)) return;
      // The digit must not land in a blank card's field.
      event.preventDefault();
      this.choose(choice, true);
    }
  }
}

customElements.define("crap-or-slap", CrapOrSlap);
