/** The Chat tab. The field is on top and the newest answer just under it, clear of a phone's keyboard. */

import { announce } from "../../kit/announcer.js";
import { h, redraw } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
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
  let typed = "";
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    typed = target.value;
  };
  /** @type {Exchange[]} */
  let exchanges = [];
  let problem = "";

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const question = typed.trim();
    problem = question ? "" : t("empty");
    if ([...question].length > LONGEST_QUESTION) problem = t("too_long", { count: LONGEST_QUESTION });
    if (problem) return redraw();
    typed = "";
    send(question);
  }

  /** @param {string} question */
  async function send(question) {
    /** @type {Exchange} */
    const exchange = { id: (exchanges[0]?.id ?? 0) + 1, question };
    exchanges = [exchange, ...exchanges].slice(0, MOST_KEPT);
    problem = "";
    redraw();
    try {
      exchange.reply = await ask(game, question, seat());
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
      exchanges.map(exchangeSketch),
      h("p.rb-hint", t("suggestions")),
      h("div.row", [...aboutTheTable, ...suggestions].map(suggestion)),
    );
  };
}

/** @param {Exchange} exchange */
function exchangeSketch({ id, question, reply, problem }) {
  return h(
    "div.rb-exchange",
    { key: id },
    h("p.rb-question", { dir: "auto" }, question),
    h(
      "div.rb-reply",
      h("p", { class: problem ? "problem" : "rb-answer" }, reply?.answer ?? problem ?? t("thinking")),
      reply && reply.links.length > 0 && h("div.rb-sources", reply.links.map(linkSketch)),
      reply &&
        reply.others.length > 0 &&
        h("div.rb-others", h("small", t("others")), reply.others.map(linkSketch)),
    ),
  );
}

/** @param {Link} link */
function linkSketch({ anchor, title, number }) {
  return h("a.link", { href: `#${anchor}` }, number && h("b", number), number ? ` ${title}` : title);
}
