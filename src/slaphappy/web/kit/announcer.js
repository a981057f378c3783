import { build, h } from "./dom.js";

const KEPT_LINES = 4;

// Live regions are read only if they were on the page before their text.
const polite = build(h("div.unseen", { "aria-live": "polite", "data-above-dialogs": true }));
const urgent = build(h("div.unseen", { "aria-live": "assertive", "data-above-dialogs": true }));
document.body.append(polite, urgent);

/**
 * Tell a screen reader. What is urgent interrupts it.
 *
 * @param {string} text
 * @param {{urgent?: boolean}} [options]
 */
export function announce(text, options) {
  if (!text) return;
  const region = options?.urgent ? urgent : polite;
  region.append(build(h("p", text)));
  while (region.children.length > KEPT_LINES) region.children[0].remove();
}
