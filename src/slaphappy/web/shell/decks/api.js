/**
 * The server's deck addresses.
 *
 * @typedef {"situation" | "reaction"} Half
 * @typedef {{name: string, situations: string[], reactions: string[], spicy: string[]}} Deck
 * @typedef {{name: string, situations: number, reactions: number, chosen: boolean}} Pack
 * @typedef {{deck: Deck, warnings: string[], warning_count: number, packs: Pack[]}} Reading
 * @typedef {{id: string, name: string, size: number, token?: string}} Entry A deck in a list.
 * @typedef {{code: string, token: string}} Seat
 */

import { GAMES } from "../../kit/site.js";
import { call } from "../../net/api.js";

export const MOST_BYTES = 10 * 1024 * 1024;
export const LONGEST_TEXT = 300;
export const LONGEST_NAME = 60;
/** The game that decks are for. Its own deck goes by its name. */
export const OUR_DECK = GAMES.find((game) => game.decks)?.slug ?? "";

/**
 * Its options go on a line before the file, as 200 packs' names are too many for an address.
 *
 * @param {Blob} file
 * @param {string} [name]
 * @param {string[]} [packs]
 * @returns {Promise<Reading>}
 */
export function read(file, name = "", packs = []) {
  return call("POST", "api/decks/read", { body: new Blob([JSON.stringify({ name, packs }), "\n", file]) });
}

/**
 * @param {string} id
 * @param {string} [token]
 * @returns {Promise<{deck: Deck, owned: boolean, lasts: boolean}>}
 */
export function load(id, token) {
  return call("GET", `api/decks/${encodeURIComponent(id)}`, { token });
}

/**
 * @param {Blob} file
 * @param {Entry} [over] The owned deck that it replaces.
 * @returns {Promise<Entry>}
 */
export async function save(file, over) {
  if (!over) return call("POST", "api/decks", { body: file });
  return { ...over, ...(await call("PUT", `api/decks/${over.id}`, { body: file, token: over.token })) };
}

/** @param {{id: string, token?: string}} entry */
export function destroy({ id, token }) {
  return call("DELETE", `api/decks/${id}`, { token });
}

/**
 * The decks that every room is offered.
 *
 * @param {Seat} seat
 * @returns {Promise<Entry[]>}
 */
export async function offered({ code, token }) {
  return (await call("GET", `api/rooms/${code}/decks`, { token })).decks;
}

/**
 * Hand over a deck to play without saving it.
 *
 * @param {Seat} seat
 * @param {Blob} file
 * @returns {Promise<Entry>}
 */
export function lend({ code, token }, file) {
  return call("POST", `api/rooms/${code}/decks`, { body: file, token });
}

/**
 * @param {Seat} seat
 * @param {string[]} ids
 */
export function choose({ code, token }, ids) {
  return call("PUT", `api/rooms/${code}/decks`, { body: { ids }, token });
}

/** @param {Deck} deck */
export function sizeOf(deck) {
  return Math.min(deck.situations.length, deck.reactions.length);
}

/**
 * @param {Deck} deck
 * @param {Deck} [accepted] The deck before it was edited.
 */
export function fileOf(deck, accepted = deck) {
  const spicy = new Set(deck.spicy);
  // A situation that was accepted with several blanks takes one answer for them all.
  const repeating = new Set(accepted.situations.filter((text) => text.split("____").length > 2));
  /** @param {string} text */
  const card = (text) =>
    spicy.has(text) || repeating.has(text)
      ? { text, mild: !spicy.has(text), answers: repeating.has(text) ? 1 : undefined }
      : text;
  const { name, situations, reactions } = deck;
  return new Blob([
    JSON.stringify({ name, situations: situations.map(card), reactions: reactions.map(card) }),
  ]);
}
