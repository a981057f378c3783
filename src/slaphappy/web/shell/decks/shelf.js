/** The decks that this browser has saved or been sent, with the owner's token of each that it may change. */

/** @import { Entry } from "./api.js" */

import { recall, remember } from "../../kit/memory.js";

const KEY = "decks:1";

/** @returns {Entry[]} */
export function shelf() {
  try {
    return [...JSON.parse(recall(KEY) || "[]")];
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
  remember(KEY, JSON.stringify(entries));
}
