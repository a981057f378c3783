/** What this browser remembers. Where storage is blocked or full, it lasts until the page closes. */

const PREFIX = "slaphappy:";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value An empty one forgets it.
 */
export function remember(key, value) {
  try {
    if (value) localStorage.setItem(PREFIX + key, value);
    else localStorage.removeItem(PREFIX + key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** What follows this beginning in each key that has it. @param {string} start */
export function keysUnder(start) {
  const keys = new Set([...unsaved.keys()].map((key) => PREFIX + key));
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // With storage blocked there are only the unsaved ones.
  }
  const ends = [...keys].filter((key) => key.startsWith(PREFIX + start));
  return ends.map((key) => key.slice((PREFIX + start).length)).filter((end) => recall(start + end));
}

/**
 * @param {string} code
 * @param {boolean} [tv] A laptop may show the TV in one window and hold a seat in another.
 */
export function tokenKey(code, tv) {
  return `${tv ? "tv" : "seat"}:${code}`;
}
