// Where each person at this screen sits, and their keys.

import { isGameKey } from "./dialog.js";

/** @typedef {{slap: string, flip: string, peek?: string}} Keys */
/** @typedef {{keys: Keys, corner: string, far: boolean}} Place Those on the far side see their corner upside down. */

/** @type {Keys} */
const ALONE = { slap: " ", flip: "F" };
// From left to right, far enough apart for a hand each.
const [LEFT, MIDDLE_LEFT, MIDDLE_RIGHT, RIGHT] = ["AQZ", "CDX", "NHB", "LPO"].map(([slap, flip, peek]) => ({
  slap,
  flip,
  peek,
}));

/**
 * @param {number} people How many play at this screen.
 * @returns {Place[]} Clockwise from the near left.
 */
export function placesFor(people) {
  const keys = people === 1 ? [ALONE] : [...[LEFT, MIDDLE_LEFT, MIDDLE_RIGHT].slice(0, people - 1), RIGHT];
  return keys.map((own, index) => ({
    keys: own,
    corner: "abcd"[index],
    far: index === 1 || (index === 2 && people === 4),
  }));
}

/**
 * The key as it is printed, or "" if the game may not take it.
 *
 * @param {KeyboardEvent} event
 */
export function keyOf(event) {
  if (!isGameKey(event)) return "";
  // A keyboard in another script, or one whose digits need Shift, goes by the key's place.
  const printed = /^[a-z\d ]$/i.test(event.key) ? event.key : /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
  return printed?.toUpperCase() ?? "";
}
