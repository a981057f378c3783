/** The Chat tab. The field is on top and the newest answer just under it, clear of a phone's keyboard. */

import { announce } from "../../kit/announcer.js";
import { build, h, render } from "../../kit/dom.js";
import { t } from "../../kit/text/rulebook.js";
import { ask, LONGEST_QUESTION } from "./api.js";

/**
 * @typedef {import("./api.js").Link} Link
 * @typedef {{id: number, question: string, reply?: import("./api.js").Answered, problem?: string}} Exchange
 */

const MOST_KEPT = 20;

/**
 * @param {object} options
 * @param {string} options.game
 * @param {string[]} options.suggestions
 * @param {() => import("./api.js").Seat | undefined} options.seat
 */
export function createChat({ game, suggestions, seat }) {
  const element = build(h("div.rb-chat.stack", null));
  const field = /** @type {HTMLInputElement} */ (
    build(
      h("input", { type: "text", placeholder: t("placeholder"), autocomplete: "off", enterkeyhint: "send" }),
    )
  );
  /** @type {Exchange[]} */
  let exchanges = [];
  let problem = "";

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const question = field.value.trim();
    problem = question ? "" : t("empty");
    if ([...question].length > LONGEST_QUESTION) problem = t("too_long", { count: LONGEST_QUESTION });
    if (problem) return draw();
    field.value = "";
    send(question);
  }

  /** @param {string} question */
  async function send(question) {
    /** @type {Exchange} */
    const exchange = { id: (exchanges[0]?.id ?? 0) + 1, question };
    exchanges = [exchange, ...exchanges].slice(0, MOST_KEPT);
    problem = "";
    draw();
    try {
      exchange.reply = await ask(game, question, seat());
    } catch (error) {
      exchange.problem = /** @type {Error} */ (error).message;
      // So that it need not be typed again.
      if (!field.value) field.value = question;
    }
    draw();
    announce(exchange.reply?.answer ?? exchange.problem ?? "");
  }

  /** @param {string} question */
  function suggestion(question) {
    const onclick = () => {
      send(question);
      element.querySelector("form")?.scrollIntoView({ block: "center" });
    };
    return h("button.rb-chip", { type: "button", key: question, onclick }, question);
  }

  function draw() {
    const aboutTheTable = seat() ? [t("table_happened"), t("table_turn"), t("table_options")] : [];
    render(
      element,
      h(
        "form.rb-ask",
        { onsubmit: submit },
        h("label.field", null, h("span", null, t("question")), field),
        h("button.button.primary", { type: "submit" }, t("ask")),
      ),
      problem && h("p.problem", { role: "alert" }, problem),
      exchanges.map(exchangeSketch),
      h("p.rb-hint", null, t("suggestions")),
      h("div.row", null, [...aboutTheTable, ...suggestions].map(suggestion)),
    );
  }

  draw();
  return { element, draw };
}

/** @param {Exchange} exchange */
function exchangeSketch({ id, question, reply, problem }) {
  return h(
    "div.rb-exchange",
    { key: id },
    h("p.rb-question", { dir: "auto" }, question),
    h(
      "div.rb-reply",
      null,
      h("p", { class: problem ? "problem" : "rb-answer" }, reply?.answer ?? problem ?? t("thinking")),
      reply && reply.links.length > 0 && h("div.rb-sources", null, reply.links.map(linkSketch)),
      reply &&
        reply.others.length > 0 &&
        h("div.rb-others", null, h("small", null, t("others")), reply.others.map(linkSketch)),
    ),
  );
}

/** @param {Link} link */
function linkSketch({ anchor, title, number }) {
  return h("a.link", { href: `#${anchor}` }, number && h("b", null, number), number ? ` ${title}` : title);
}
