import { announce } from "./announcer.js";
import { build, h } from "./dom.js";
import { button } from "./fields.js";

const SHORTEST_MS = 3000;
const MS_PER_LETTER = 50;

const tray = build(h("div.toasts", { "data-above-dialogs": true }));
document.body.append(tray);

/**
 * A passing message, which replaces the one before. Taps go through it, except on its one action.
 *
 * @param {string} text
 * @param {{bad?: boolean, action?: {label: string, run: () => void}}} [options]
 */
export function toast(text, { bad = false, action } = {}) {
  const note = build(
    h(
      "div.toast",
      { class: bad && "bad" },
      h("span", text),
      action && button(action.label, action.run, "link"),
    ),
  );
  tray.textContent = "";
  tray.append(note);
  announce(text);
  setTimeout(() => note.remove(), SHORTEST_MS + text.length * MS_PER_LETTER);
}
