import { h } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { address, art } from "../../kit/site.js";
import { t } from "../../kit/words.js";

/**
 * A whole page that says one thing, and offers a way on.
 *
 * @param {string} text
 * @param {{label: string, run: () => void}} [action]
 */
export function signpost(text, action) {
  return h(
    "main.doorstep.stack",
    h("img.doorstep-art.waving", { src: art("hand"), alt: "" }),
    h("div", { role: "status" }, h("h1.shout", text)),
    action && button(action.label, action.run, "button.primary.big"),
    h("a.link", { href: address("") }, t("home")),
  );
}
