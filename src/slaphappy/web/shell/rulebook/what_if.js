/** The What if tab: tap the cards in the order they fell, and read the ruling after each. The newest is on top. */

import { announce } from "../../kit/announcer.js";
import { h, redraw } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { t } from "../../kit/words.js";
import { whatIf } from "./api.js";
import { cardSketch, linkSketch } from "./sketches.js";

const MOST_CARDS = 20;

/**
 * @param {object} options
 * @param {string} options.game
 * @param {Map<string, string>} options.cards Their titles, by name.
 * @param {() => import("./api.js").Seat | undefined} options.seat
 */
export function createWhatIf({ game, cards, seat }) {
  /** @type {string[]} */
  let fallen = [];
  /** @type {import("./api.js").Answered[]} */
  let steps = [];
  let problem = "";

  /** @param {string[]} now Those that had fallen, with one more or some fewer. */
  async function lay(now) {
    steps = steps.slice(0, Math.min(now.length, fallen.length));
    fallen = now;
    problem = "";
    redraw();
    if (steps.length === now.length) return;
    const reply = await whatIf(game, now, seat()).catch((/** @type {Error} */ error) => error);
    if (fallen !== now) return;
    if (reply instanceof Error) problem = reply.message;
    else steps = reply.steps;
    redraw();
    announce(problem || (steps[steps.length - 1]?.answer ?? ""));
  }

  /** @param {string} card */
  function cardButton(card) {
    const props = { onclick: () => lay([...fallen, card]), disabled: fallen.length >= MOST_CARDS };
    return h("button", props, cardSketch(game, card, cards));
  }

  /** @param {string} card @param {number} place */
  function stepSketch(card, place) {
    const step = steps[place];
    return h(
      "li.rb-reply",
      { key: place, "data-verdict": step?.verdict },
      cardSketch(game, card, cards),
      h("div", h("p.rb-answer", step?.answer ?? (problem ? "" : t("thinking"))), step?.links.map(linkSketch)),
    );
  }

  return () =>
    h(
      "div.rb-what-if.stack",
      h("p.rb-hint", t("what_if_hint")),
      h("div.rb-deck", [...cards.keys()].map(cardButton)),
      fallen.length > 0 &&
        h(
          "div.row",
          button(t("what_if_undo"), () => lay(fallen.slice(0, -1))),
          button(t("what_if_clear"), () => lay([])),
        ),
      problem && [h("p.problem", { role: "alert" }, problem), button(t("retry"), () => lay([...fallen]))],
      h("ol.rb-steps", { reversed: true }, fallen.map(stepSketch).reverse()),
    );
}
