/**
 * The server's deck addresses.
 *
 * @typedef {"situation" | "reaction"} Half
 * @typedef {{name: string, situations: string[], reactions: string[], spicy: string[], translations?: Translations}} Deck
 * @typedef {Record<string, Record<string, string>>} Translations By language, and then by text.
 * @typedef {{name: string, situations: number, reactions: number, chosen: boolean}} Pack
 * @typedef {{deck: Deck, notes: string[], warning_count: number, packs: Pack[], parts: DeckPart[]}} Reading
 * @typedef {{name: string, blob: Blob}} Sent
 * @typedef {{id: string, name: string, size: number, token?: string}} Entry A deck in a list.
 * @typedef {{code: string, token: string}} Seat
 */

/** @import { DeckPart, PartChoice } from "../../net/protocol.js" */

import { GAMES } from "../../kit/site.js";
import { language } from "../../kit/words.js";
import { call } from "../../net/api.js";

export const MOST_BYTES = 10 * 1024 * 1024;
export const MOST_FILES = 40;
export const LONGEST_TEXT = 300;
export const LONGEST_NAME = 60;
/** The game that decks are for. Its own deck goes by its name. */
export const OUR_DECK = GAMES.find((game) => game.decks)?.slug ?? "";

/**
 * A request that hangs ends as one that is out of reach. A large file gets time for a slow link, and to be read.
 *
 * @param {Blob} [body]
 */
function patience(body) {
  return 20_000 + (body?.size ?? 0) / 25;
}

/**
 * Its options go on a line before the files, as 200 packs' names are too many for an address.
 *
 * @param {Sent[]} sent
 * @param {string[]} [packs]
 * @param {PartChoice[]} [choices]
 * @returns {Promise<Reading>}
 */
export function read(sent, packs = [], choices = []) {
  const files = sent.map(({ name, blob }) => ({ name, size: blob.size }));
  const options = JSON.stringify({ files, packs, choices, ask: true });
  const body = new Blob([options, "\n", ...sent.map(({ blob }) => blob)]);
  // A small workbook can hold a lot.
  return call("POST", "api/decks/read", { body, patienceMs: patience(body) + body.size / 25 });
}

/**
 * @param {string} id
 * @param {string} [token]
 * @returns {Promise<{deck: Deck, owned: boolean, lasts: boolean, version: string}>}
 */
export function load(id, token) {
  return call("GET", `api/decks/${encodeURIComponent(id)}?lang=${language()}`, { token, patienceMs: 60_000 });
}

/**
 * @param {Blob} body
 * @param {Entry} [over] The owned deck that it replaces.
 * @param {string} [version] The save that was edited. It is refused if there has been one since.
 * @returns {Promise<Entry & {version: string}>}
 */
export async function save(body, over, version) {
  const request = { body, token: over?.token, patienceMs: patience(body) };
  if (!over) return call("POST", "api/decks", request);
  return { ...over, ...(await call("PUT", `api/decks/${over.id}?version=${version}`, request)) };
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
  return (await call("GET", `api/rooms/${code}/decks?lang=${language()}`, { token })).decks;
}

/**
 * Hand over a deck to play without saving it.
 *
 * @param {Seat} seat
 * @param {Blob} file
 * @returns {Promise<Entry>}
 */
export function lend({ code, token }, file) {
  return call("POST", `api/rooms/${code}/decks`, { body: file, token, patienceMs: patience(file) });
}

/**
 * @param {Seat} seat
 * @param {string[]} ids
 */
export function choose({ code, token }, ids) {
  return call("PUT", `api/rooms/${code}/decks`, { body: { ids }, token, patienceMs: 70_000 });
}

/** @param {Deck} deck */
export function sizeOf(deck) {
  return Math.min(deck.situations.length, deck.reactions.length);
}

/**
 * @param {Deck} deck
 * @param {Set<string>} [single] The situations that one answer fills. By default all, as it was read once.
 */
export function fileOf({ name, situations, reactions, spicy, translations }, single = new Set(situations)) {
  const hot = new Set(spicy);
  /** @param {string} text */
  function card(text) {
    const once = single.has(text) && /____.*____|pick \d/i.test(text);
    return hot.has(text) || once ? { text, mild: !hot.has(text), answers: once ? 1 : undefined } : text;
  }
  // A text that was changed or removed takes its translations with it.
  const texts = new Set([name, ...situations, ...reactions].map((text) => text.trim()));
  const kept = Object.entries(translations ?? {}).map(([tag, pairs]) => [
    tag,
    Object.fromEntries(Object.entries(pairs).filter(([text]) => texts.has(text))),
  ]);
  const halves = { situations: situations.map(card), reactions: reactions.map(card) };
  return new Blob([
    JSON.stringify({ name, ...halves, translations: translations && Object.fromEntries(kept) }),
  ]);
}
