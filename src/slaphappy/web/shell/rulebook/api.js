/**
 * The server's rulebook addresses.
 *
 * @typedef {{code: string, token: string}} Seat
 * @typedef {import("../../net/protocol.js").RuleLink} Link
 * @typedef {import("../../net/protocol.js").Answered} Answered
 */

import { call, Refused } from "../../net/api.js";

export const LONGEST_QUESTION = 500;
const PATIENCE_MS = 10_000;
const SEAT_IS_GONE = ["no_room", "unknown_token"];

/** @param {string} game */
export async function fetchBook(game) {
  const text = await call("GET", `rules/${game}/book`, { asText: true, patienceMs: PATIENCE_MS });
  const book = new DOMParser().parseFromString(text, "text/html").querySelector("article");
  if (!book) throw new Refused({ code: "offline" });
  return document.importNode(book, true);
}

/** @param {string} game @param {string} question @param {Seat} [seat] @returns {Promise<Answered>} */
export function ask(game, question, seat) {
  const request = { body: { question, room: seat?.code }, token: seat?.token, patienceMs: PATIENCE_MS };
  return call("POST", `api/rules/${game}/ask`, request).catch((refusal) =>
    seat && SEAT_IS_GONE.includes(refusal.code) ? ask(game, question) : Promise.reject(refusal),
  );
}
