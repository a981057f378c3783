/** The decks that this browser has saved or been sent, with the owner's token of each that it may change. */

/** @import { Entry } from "./api.js" */

const KEY = "slaphappy.decks.1";

/**
 * Stands in where the browser blocks storage.
 *
 * @type {Entry[] | null}
 */
let unstored = null;

/** @returns {Entry[]} */
export function shelf() {
  try {
    return unstored ?? [...JSON.parse(localStorage.getItem(KEY) ?? "[]")];
  } catch {
    return [];
  }
}

/** @param {string} id */
export function shelved(id) {
  return shelf().find((entry) => entry.id === id);
}

/** @param {Entry} entry */
export function shelve(entry) {
  const entries = shelf();
  const at = entries.findIndex(({ id }) => id === entry.id);
  if (at < 0) entries.unshift(entry);
  else entries[at] = { ...entry, token: entry.token ?? entries[at].token };
  write(entries);
}

/** @param {string} id */
export function unshelve(id) {
  write(shelf().filter((entry) => entry.id !== id));
}

/** @param {Entry[]} entries */
function write(entries) {
  try {
    localStorage.setItem(KEY, JSON.stringify(entries));
  } catch {
    unstored = entries;
  }
}
