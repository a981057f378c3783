import { h } from "./dom.js";

/** @typedef {{name: string, look: number, bot?: boolean, kind?: string}} Person A member or a seat. */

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
  return `/static/kit/art/avatars/${person.bot || person.kind === "bot" ? "bot" : person.look}.svg`;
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
    draggable: "false",
    style: { "background-color": colourOf(person) },
  });
}

/**
 * A name in any script, which cannot turn the text around it backwards.
 *
 * @param {{name: string}} person
 */
export function nameTag(person) {
  return h("bdi.name", null, person.name);
}
