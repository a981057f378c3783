import { h } from "./dom.js";
import { art } from "./site.js";

/** @typedef {{name: string, look: number, bot?: boolean, program?: boolean, kind?: string, character?: string | null}} Person */

/** One for each look. Ink text is readable on them all. */
export const COLOURS = [
  "#ff4f9a",
  "#3ddc97",
  "#ffa36c",
  "#4cc9f0",
  "#ffd93b",
  "#a983ff",
  "#ff6257",
  "#b5e83d",
  "#25bdb4",
  "#ffb3e1",
  "#c5c2dd",
  "#6f9bff",
];

/** @param {Person} person */
export function colourOf(person) {
  return COLOURS[person.look % COLOURS.length];
}

/** @param {Person} person */
export function portraitOf(person) {
  const isBot = person.bot || person.program || person.kind === "bot";
  return art(`avatars/${person.character ?? (isBot ? "bot" : person.look)}`);
}

/**
 * Decoration: put the name beside it. `--size` sets its size.
 *
 * @param {Person} person
 */
export function avatar(person) {
  return h("img.avatar", {
    src: portraitOf(person),
    alt: "",
    draggable: false,
    style: { "background-color": colourOf(person) },
  });
}

/**
 * A name in any script, which cannot turn the text around it backwards.
 *
 * @param {{name: string}} person
 */
export function nameTag(person) {
  return h("bdi.name", person.name);
}

/** @param {string} title @param {{player: Person, text: string}[]} rows */
export function ranking(title, rows) {
  const items = rows.map(({ player, text }) => h("li", avatar(player), nameTag(player), h("b", text)));
  return rows.length > 0 && h("section.panel", h("h3", title), h("ol.ranking", items));
}
