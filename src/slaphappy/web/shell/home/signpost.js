import { h } from "../../kit/dom.js";
import { t } from "../../kit/text/entry.js";

/**
 * A whole page that says one thing, and offers a way on.
 *
 * @param {string} text
 * @param {{label: string, run: () => void}} [action]
 */
export function signpost(text, action) {
  return h(
    "main.doorstep.stack",
    null,
    h("img.doorstep-art.waving", { src: "/static/kit/art/hand.svg", alt: "" }),
    h("div", { role: "status" }, h("h1.shout", null, text)),
    action && h("button.button.primary.big", { type: "button", onclick: action.run }, action.label),
    h("a.link", { href: "/" }, t("home")),
  );
}
