/** The cards: in the hand, led, on the table, and paired. */

import { cardDirection, h, icon, laughButton, laughMeter, slapJoke } from "../../plugin.js";
import { t } from "./words.js";

/**
 * @import { Action } from "../../plugin.js"
 * @import { Held, Pair } from "./types.js"
 * @import { Half, Turn } from "./turn.js"
 * @typedef {object} Controls
 * @property {number | undefined} chosen
 * @property {(choice: number, byKey: boolean) => void} choose
 * @property {(action: Action) => void} send
 * @property {(card: number) => string} written What has been typed on a blank card.
 * @property {(card: number, text: string) => void} write
 * @property {boolean} tv
 */

const LONGEST_TEXT = 300;
const LONG_TEXT = 140;
const FEW_ANSWERS = 4;

/** @param {string} text */
function words(text) {
  return h("span.cos-words", { dir: cardDirection(text), class: text.length > LONG_TEXT && "long" }, text);
}

/**
 * @param {Half} half
 * @param {string} text
 */
export function ledCard(half, text) {
  return h("div.cos-led", { key: text, class: half }, h("span.cos-label", t(half)), words(text));
}

/** @param {Pair} pair */
export function pairCard({ situation, reaction }) {
  return h("div.cos-pair", h("p.situation", words(situation)), h("p.reaction", words(reaction)));
}

/**
 * A card is a button only while it can be chosen.
 *
 * @param {Turn} turn
 * @param {Controls} controls
 * @param {number} choice
 * @param {number} index Its place, and so its key on the keyboard.
 * @param {import("../../plugin.js").Child} face
 */
function choosable(turn, { chosen, choose }, choice, index, face) {
  if (!turn.choices.some((action) => action.choice === choice)) return h("div.cos-face-up", face);
  /** @param {MouseEvent} event */
  const onclick = (event) => choose(choice, event.detail === 0);
  return h(
    "button.cos-face-up",
    { "aria-pressed": choice === chosen, "aria-keyshortcuts": index + 1, onclick },
    face,
    h("span.cos-key", { "aria-hidden": true }, choice === chosen ? icon("check") : index + 1),
  );
}

/**
 * @param {Turn} turn
 * @param {Controls} controls
 */
export function hand(turn, controls) {
  const live = turn.liveHalf;
  const other = live === "situation" ? "reaction" : "situation";
  const cards = turn.mine.hand.map((held, index) => {
    const chosen = held.card === controls.chosen;
    const face = [
      h(
        "span.cos-live",
        { class: live },
        held.blank && h("span.badge", icon("pen"), t("blank")),
        words(held[live]),
      ),
      h(
        "span.cos-other",
        { class: other, "aria-hidden": true },
        h("span.clamp", { dir: cardDirection(held[other]) }, held[other]),
      ),
    ];
    return h(
      "li.cos-card",
      { key: `${held.card} ${live}`, class: chosen && "chosen", style: { "--place": index } },
      choosable(turn, controls, held.card, index, face),
      chosen && held.blank && writingSpace(held, controls),
    );
  });
  return h(
    "ul.cos-cards.cos-hand",
    { "aria-label": t("your_hand"), class: !turn.choices.length && "idle" },
    cards,
  );
}

/**
 * @param {Held} held
 * @param {Controls} controls
 */
function writingSpace({ card }, { written, write }) {
  /** @param {Event} event */
  const oninput = (event) => write(card, /** @type {HTMLTextAreaElement} */ (event.target).value);

  return h(
    "label.field.cos-writing",
    h("span", t("write")),
    h("textarea", { rows: 2, maxlength: LONGEST_TEXT, dir: "auto", oninput, value: written(card) }),
  );
}

/**
 * The answers keep their places as they are turned over, so that nothing moves under a finger.
 *
 * @param {Turn} turn
 * @param {Controls} controls
 */
export function answers(turn, controls) {
  const { laid = 0, answers: faceUp = [], step } = turn.view;
  const cards = Array.from({ length: laid }, (_, place) =>
    place < faceUp.length ? answer(turn, controls, place, faceUp[place]) : faceDown(turn, controls, place),
  );
  return h(
    "ul.cos-cards.cos-answers",
    {
      "aria-label": t("answers"),
      "data-count": laid,
      class: step === "answer" ? "gathering" : laid <= FEW_ANSWERS && "few",
    },
    cards,
  );
}

/**
 * @param {Turn} turn
 * @param {Controls} controls
 * @param {number} place
 */
function faceDown(turn, { send }, place) {
  const action = turn.offered("turn_over", place);
  const back = action
    ? h("button.cos-back", { onclick: () => send(action) }, t("tap_to_turn"))
    : h("div.cos-back", { role: "img", "aria-label": t("face_down") }, h("b", "?"));
  return h("li.cos-card.face-down", { key: place }, back);
}

/**
 * @param {Turn} turn
 * @param {Controls} controls
 * @param {number} place
 * @param {string} text
 */
function answer(turn, controls, place, text) {
  const { view, mine, scene } = turn;
  const own = mine.place === place;
  const votes = view.votes?.[place];
  const like = turn.offered("like", place);
  const slappable = !controls.tv && Boolean(turn.play.laughing || like);
  function slap() {
    slapJoke(scene, place);
    if (like)
      scene.session.send(
        { t: "play", stage: turn.play.stage, action: like, member: turn.member },
        { quietly: true },
      );
  }
  const face = h(
    "span.cos-live",
    { class: turn.answerHalf },
    own && h("span.badge", t("yours")),
    mine.vote === place && h("span.badge", icon("check"), t("your_vote")),
    votes !== undefined && h("span.badge.cos-votes", t("votes", { count: votes })),
    words(text),
  );
  const latest = view.step === "turn_over" && place + 1 === view.answers?.length;
  const beaten = votes !== undefined && votes < Math.max(...(view.votes ?? []));
  return h(
    "li.cos-card.turned",
    {
      key: place,
      class: [
        place === controls.chosen && "chosen",
        beaten && "beaten",
        latest && "latest",
        slappable && "slappable",
      ],
      // Where there is nothing to choose, the whole card takes the slap. Not the judge's, who taps cards to turn them.
      onclick: slappable && !turn.choices.length && turn.seat !== view.active ? slap : null,
    },
    choosable(turn, controls, place, place, face),
    controls.tv ? laughMeter(scene, place) : slappable && laughButton(scene, place, slap),
  );
}
