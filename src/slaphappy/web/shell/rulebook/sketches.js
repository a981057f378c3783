/** What the chat and the what-if table both draw. */

import { h } from "../../kit/dom.js";
import { address } from "../../kit/site.js";

/** @param {import("./api.js").Link} link */
export function linkSketch({ anchor, title, number }) {
  return h("a.link", { href: `#${anchor}` }, number && h("b", number), number ? ` ${title}` : title);
}

/** @param {string} game @param {string} card @param {Map<string, string>} titles */
export function cardSketch(game, card, titles) {
  const src = address(`static/games/${game}/art/cards/${card}.svg`);
  return h(
    "span.book-card",
    h("img", { src, alt: titles.get(card), width: 250, height: 350 }),
    h(
      "svg",
      { viewBox: "0 0 250 350", "aria-hidden": true },
      h("text", { x: 125, y: 333 }, titles.get(card)),
    ),
  );
}
