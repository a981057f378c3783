/** Crap or Slap on a phone, a laptop or the TV. Playing takes two taps, one to choose and one to be sure. */

import {
  art,
  button,
  Component,
  confirmFirst,
  draftOf,
  h,
  hasCome,
  Intent,
  isGameKey,
  keepDraft,
  prefersStillness,
  redraw,
  shrinkToFit,
  ticking,
} from "../../plugin.js";
import { answers, hand, ledCard } from "./cards.js";
import { judgesTaste } from "./judge.js";
import { Moments, winner } from "./moments.js";
import { narrate } from "./narration.js";
import { Passing } from "./passing.js";
import { pinStage } from "./pinning.js";
import { goalOf, scoreStrip } from "./scores.js";
import { prompt, turnOf } from "./turn.js";
import { SLUG, t } from "./words.js";

/**
 * @import { Action, Game, ScreenProps } from "../../plugin.js"
 * @import { Controls } from "./cards.js"
 * @import { Turn } from "./turn.js"
 */

const FROM_HAND = ["lead", "answer"];
// On a good link a move is answered before anyone could read that it is on its way.
const SLOW_SEND_MS = 200;

/** @extends {Component<ScreenProps>} */
class Screen extends Component {
  /** @param {ScreenProps} props */
  constructor(props) {
    super(props);
    this.session = props.scene.session;
    /** The turn that was last narrated. @type {Turn | null} */
    this.told = null;
    this.moments = new Moments();
    this.passing = new Passing();
    /** @type {Turn | null} */
    this.turn = null;
    /** When the move that is on its way was sent, or 0. */
    this.sending = 0;
    this.intent = new Intent(this.session);
    /** @type {Controls} */
    this.controls = {
      chosen: undefined,
      choose: (choice, byKey) => this.choose(choice, byKey),
      send: (action) => this.send(action),
      written: (card) => draftOf(this.blank(card)),
      write: (card, text) => this.write(card, text),
      tv: props.tv,
    };
    this.onHidden = () => {
      this.passing.hide();
      redraw();
    };
    this.onKey = this.onKey.bind(this);
  }

  componentDidMount() {
    document.addEventListener("keydown", this.onKey);
    document.addEventListener("visibilitychange", this.onHidden);
    this.componentDidUpdate();
  }

  componentWillUnmount() {
    document.removeEventListener("keydown", this.onKey);
    document.removeEventListener("visibilitychange", this.onHidden);
  }

  render() {
    const before = this.turn;
    const turn = turnOf(this.passing.narrow(this.props.scene));
    this.turn = turn;
    const newStage = turn.play.stage !== before?.play.stage;
    if (newStage || turn.member !== before?.member)
      this.controls.chosen = turn.scene.hands[0]?.chosen?.choice ?? undefined;
    // A pause takes the choices away, but not the choice.
    if (!this.chosenAction() && !turn.play.paused_at) this.controls.chosen = undefined;
    if (before) this.moments.follow(turn, before);

    const moment = this.moments.draw(turn, () => this.moments.skip());
    const table = [
      scoreStrip(turn, this.props.tv),
      this.passing.cover(turn.scene) ?? this.table(turn),
      this.dock(turn),
    ];
    return [h("div.cos", { class: moment && "covered" }, table), moment];
  }

  componentDidUpdate() {
    const [before, turn] = [this.told, /** @type {Turn} */ (this.turn)];
    const moment = this.moments.queue.length > 0;
    this.told = turn;
    narrate(turn, before);
    this.passing.call(turn.scene);
    if (!this.props.tv) pinStage();

    if (moment || this.props.tv)
      shrinkToFit(document.querySelector(moment ? ".cos-moment" : ".cos .scroller"));
    else if (before && turn.view.answers?.length !== before.view.answers?.length) this.showLatestAnswer();
    if (before && turn.view.step !== before.view.step && !turn.view.answers)
      document.querySelector(".cos .scroller")?.scrollTo(0, 0);
  }

  /** @param {Turn} turn */
  table(turn) {
    const { view, mine, choices, play } = turn;
    const { text, mine: myMove } = prompt(turn);
    const holding = mine.hand.length > 0 && (view.step === "lead" || choices[0]?.move === "answer");
    const { until, since } = play;
    const seconds = () =>
      Math.min(this.session.secondsUntil(until ?? 0), Math.ceil(((until ?? 0) - since) / 1000));
    const lastWinner = view.last && !view.led && !myMove && winner(turn, view.last);
    const waitingRoom = !view.led && !lastWinner && !holding;
    return h(
      "div.scroller",
      { tabindex: 0, role: "region", "aria-label": t("table") },
      h(
        "div.cos-table",
        h(
          "div.cos-stage",
          h(
            "div.cos-prompt",
            h(
              "p.cos-goal",
              goalOf(view),
              until && ticking(() => h("b.countdown", { role: "timer" }, seconds())),
            ),
            h("h2", { key: myMove, class: myMove && "shout" }, text),
          ),
          view.led && ledCard(turn.ledHalf, view.led),
          lastWinner,
          waitingRoom && h("img.cos-deck.waving", { src: art("cards/back", SLUG), alt: "" }),
        ),
        (holding || view.led) &&
          h(
            "div.cos-spread",
            judgesTaste(turn),
            holding && !myMove && h("h3", t("your_hand")),
            holding ? hand(turn, this.controls) : answers(turn, this.controls),
            view.step === "answer" &&
              mine.answer && [h("h3", t("you_played")), ledCard(turn.answerHalf, mine.answer)],
            play.laughing && !this.props.tv && h("p.cos-note", t("laugh_hint")),
            view.step === "vote" && h("p.cos-note", t("tie_break")),
            turn.offered("redraw") && button(t("redraw"), () => this.swapHand()),
          ),
      ),
    );
  }

  /** @param {Turn} turn */
  dock(turn) {
    const move = turn.choices[0]?.move ?? turn.offered("turn_over")?.move;
    if (!move) return null;
    const isReady = Boolean(this.mainAction());
    const isSlow = this.sending > 0 && hasCome(this.sending + SLOW_SEND_MS - performance.now());
    const label = isSlow ? t("sending") : isReady ? t.maybe(`go_${move}`) : t("choose_first");
    const props = {
      disabled: !isReady,
      "aria-busy": isSlow,
      // Each answer is turned by a tap of its own.
      "data-means": turn.offered("turn_over")?.choice,
      onclick: () => this.confirm(),
    };
    return h("div.dock", h("button.button.go.big.cos-go", props, label));
  }

  chosenAction() {
    const action = this.turn?.choices.find(({ choice }) => choice === this.controls.chosen);
    const text =
      action && FROM_HAND.includes(action.move) && this.controls.written(action.choice ?? -1).trim();
    return action && text ? { ...action, text } : action;
  }

  /** The name of a blank card's draft. @param {number} card */
  blank(card) {
    return `blank ${this.props.scene.play?.number} ${card}`;
  }

  /** @param {number} card @param {string} text */
  write(card, text) {
    keepDraft(this.blank(card), text);
    this.intent.tell(this.chosenAction(), this.turn?.member);
  }

  mainAction() {
    return this.turn?.offered("turn_over") ?? this.chosenAction();
  }

  /**
   * @param {number} choice
   * @param {boolean} byKey
   */
  choose(choice, byKey) {
    if (this.sending) return;
    this.controls.chosen = choice;
    this.intent.tell(this.chosenAction(), this.turn?.member);
    redraw();
    document.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
    const next = document.querySelector(".chosen textarea") ?? document.querySelector(".cos-go");
    if (byKey && next instanceof HTMLElement) next.focus();
  }

  async confirm() {
    const action = this.mainAction();
    if (action && (await this.send(action)) && action.text) keepDraft(this.blank(action.choice ?? -1), "");
  }

  /**
   * One at a time, so that a double tap is not answered with a refusal.
   *
   * @param {Action} action
   */
  async send(action) {
    if (this.sending) return false;
    this.sending = performance.now();
    redraw();
    const done = await this.session.act({
      t: "play",
      stage: this.turn?.play.stage,
      action,
      member: this.turn?.member,
    });
    this.sending = 0;
    redraw();
    return done;
  }

  async swapHand() {
    const sure = await confirmFirst({
      title: t("redraw_title"),
      text: t("redraw_text"),
      yes: t("redraw_yes"),
    });
    const action = this.turn?.offered("redraw");
    if (sure && action) this.send(action);
  }

  showLatestAnswer() {
    const turned = document.querySelectorAll(".turned");
    turned[turned.length - 1]?.scrollIntoView({
      block: "nearest",
      behavior: prefersStillness() ? "auto" : "smooth",
    });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { turn } = this;
    const target = event.target instanceof Element ? event.target : document.body;
    const isEnter = event.key === "Enter";
    if (isEnter && target.matches(".cos-writing textarea")) {
      event.preventDefault();
      if (!event.repeat) this.confirm();
    }
    if (!turn || !isGameKey(event)) return;
    const onControl = Boolean(target.closest("button, a"));
    if (isEnter && event.repeat) event.preventDefault();
    else if (this.moments.queue.length) {
      if (!onControl && event.key !== "Tab") this.moments.skip();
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

/** @type {Game} */
export const game = {
  Screen,
  styles: ["table.css", "cards.css", "recap.css", "tv.css"],
  speaks: true,
  howTo: ({ table }) => ({
    lead: h("span.how-card.situation", "?"),
    answer: [1, 2, 3].map(() => h("span.how-card.reaction", "!")),
    pick: h("img", { src: art("trophy"), alt: "" }),
    ...(table.seats.length <= 2 &&
      !table.options.stand_in && { mock: h("img", { src: art("cards/back", SLUG), alt: "" }) }),
  }),
  facts: ({ table }) => [table.seats.length === 2 && !table.options.stand_in && t("with_mock_hand")],
  scores: (view) => view.points,
  headline: ({ play }) => play?.result?.winner === play?.view.mock && !play?.view.stand_in && t("mock_wins"),
};
