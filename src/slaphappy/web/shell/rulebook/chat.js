/** The Chat tab. The field is on top and the newest answer just under it, clear of a phone's keyboard. */

import { announce } from "../../kit/announcer.js";
import { h, redraw } from "../../kit/dom.js";
import { draftOf, keepDraft } from "../../kit/drafts.js";
import { t } from "../../kit/words.js";
import { ask, LONGEST_QUESTION, suggest } from "./api.js";
import { cardSketch, linkSketch } from "./sketches.js";

/**
 * @typedef {{id: number, question: string, reply?: import("./api.js").Answered, problem?: string}} Exchange
 */

const MOST_KEPT = 20;
const SHORTEST_SUGGESTED = 3;
const TYPING_PAUSE_MS = 250;

/**
 * @param {object} options
 * @param {string} options.game
 * @param {string[]} options.suggestions
 * @param {Map<string, string>} options.cards Their titles, by name.
 * @param {() => import("./api.js").Seat | undefined} options.seat
 */
export function createChat({ game, suggestions, cards, seat }) {
  let typed = draftOf("question");
  /** What the player may be typing. @type {string[]} */
  let completions = [];
  let pause = 0;
  /** @type {Exchange[]} */
  let exchanges = [];
  let problem = "";

  /** @param {{target: HTMLInputElement}} event */
  function oninput({ target }) {
    typed = target.value;
    keepDraft("question", typed);
    clearTimeout(pause);
    pause = window.setTimeout(complete, TYPING_PAUSE_MS);
  }

  async function complete() {
    const asked = typed;
    const length = [...asked.trim()].length;
    const worthIt = length >= SHORTEST_SUGGESTED && length <= LONGEST_QUESTION;
    const found = worthIt ? await suggest(game, asked).catch(() => null) : null;
    if (asked !== typed) return;
    completions = found?.suggestions ?? [];
    redraw();
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const question = typed.trim();
    problem = question ? "" : t("empty");
    if ([...question].length > LONGEST_QUESTION) problem = t("too_long", { count: LONGEST_QUESTION });
    if (problem) return redraw();
    keepDraft("question", "");
    send(question);
  }

  /** @param {string} question */
  async function send(question) {
    /** @type {Exchange} */
    const exchange = { id: (exchanges[0]?.id ?? 0) + 1, question };
    const after = exchanges.find((each) => each.reply)?.reply?.after ?? "";
    typed = "";
    completions = [];
    exchanges = [exchange, ...exchanges].slice(0, MOST_KEPT);
    problem = "";
    redraw();
    try {
      exchange.reply = await ask(game, question, after, seat());
    } catch (error) {
      exchange.problem = /** @type {Error} */ (error).message;
      // So that it need not be typed again.
      if (!typed) typed = question;
    }
    redraw();
    announce(exchange.reply?.answer ?? exchange.problem ?? "");
  }

  /** @param {string} question */
  function suggestion(question) {
    const onclick = () => {
      send(question);
      document.querySelector(".rb-ask")?.scrollIntoView({ block: "center" });
    };
    return h("button.rb-chip", { key: question, onclick }, question);
  }

  /** @param {Exchange} exchange */
  function exchangeSketch({ id, question, reply, problem }) {
    const { cards: understood = [], suggestions: offers = [], links = [], others = [] } = reply ?? {};
    return h(
      "div.rb-exchange",
      { key: id },
      h("p.rb-question", { dir: "auto" }, question),
      h(
        "div.rb-reply",
        { "data-verdict": reply?.verdict },
        h("p", { class: problem ? "problem" : "rb-answer" }, reply?.answer ?? problem ?? t("thinking")),
        understood.length > 0 &&
          h(
            "figure.rb-understood",
            h("figcaption", t("understood")),
            h(
              "ol",
              understood.map((card) => h("li", cardSketch(game, card, cards))),
            ),
          ),
        offers.length > 0 && h("div.row.rb-offers", offers.map(suggestion)),
        links.length > 0 && h("div.rb-sources", links.map(linkSketch)),
        others.length > 0 && h("div.rb-others", h("small", t("others")), others.map(linkSketch)),
      ),
    );
  }

  return () => {
    const aboutTheTable = seat() ? [t("table_happened"), t("table_turn"), t("table_options")] : [];
    const field = h("input", {
      type: "text",
      placeholder: t("placeholder"),
      autocomplete: "off",
      enterkeyhint: "send",
      value: typed,
      oninput,
    });
    return h(
      "div.rb-chat.stack",
      h(
        "form.rb-ask",
        { onsubmit: submit },
        h("label.field", h("span", t("question")), field),
        h("button.button.primary", { type: "submit" }, t("ask")),
      ),
      problem && h("p.problem", { role: "alert" }, problem),
      completions.length > 0 &&
        h(
          "div.row.rb-completions",
          { role: "group", "aria-label": t("completions") },
          completions.map(suggestion),
        ),
      exchanges.map(exchangeSketch),
      h("p.rb-hint", t("suggestions")),
      h("div.row", [...aboutTheTable, ...suggestions].map(suggestion)),
    );
  };
}
