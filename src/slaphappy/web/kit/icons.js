import { h } from "./dom.js";
import { isMuted, setMuted } from "./sound.js";
import { t } from "./words.js";

const PATHS = {
  book: "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2zv13",
  cards: "M9 4h11v14H9zM5 7v14h11",
  check: "M5 13l5 5 9-12",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-5-5l5 5 5-5M5 20h14",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  heart: "M12 20C-4 10 7-1 12 8c5-9 16 2 0 12z",
  menu: "M4 6h16M4 12h16M4 18h16",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6l-6 6",
  pause: "M8 5v14M16 5v14",
  pen: "M4 20l1-5L16 4l4 4L9 19z",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6M19 6a8 8 0 010 12",
  speech: "M4 4h16v12h-8l-5 4v-4H4zM8 10h8",
  tv: "M3 5h18v12H3zM8 21h8",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {import("./dom.js").Props} props
 */
export function iconButton(name, label, props) {
  return h("button.icon-button", { "aria-label": label, title: label, ...props }, icon(name));
}

export function muteButton() {
  const props = { "aria-pressed": isMuted(), onclick: () => setMuted(!isMuted()) };
  return iconButton(isMuted() ? "muted" : "sound", t("mute"), props);
}
