/**
 * The server's rulebook addresses.
 *
 * @typedef {{code: string, token: string}} Seat
 * @typedef {{anchor: string, title: string, number: string | null}} Link
 * @typedef {{answer: string, links: Link[], others: Link[]}} Answered
 */

import { refusalText } from "../../kit/text/refusals.js";

export const LONGEST_QUESTION = 500;
const PATIENCE_MS = 10_000;
const SEAT_IS_GONE = ["no_room", "unknown_token"];

/**
 * The response, or an error that a player can read.
 *
 * @param {string} path
 * @param {RequestInit} [request]
 */
async function call(path, request) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, { ...request, signal: patience.signal });
    return { ok: response.ok, text: await response.text() };
  } catch {
    throw new Error(refusalText({ code: "offline" }));
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A proxy's error page is no JSON, and means that the server cannot be reached.
 *
 * @param {string} text
 * @returns {{code: string, message?: string}}
 */
function refusalIn(text) {
  try {
    return { code: "offline", ...JSON.parse(text) };
  } catch {
    return { code: "offline" };
  }
}

/** @param {string} game */
export async function fetchBook(game) {
  const { ok, text } = await call(`/rules/${game}/book`);
  const book = ok && new DOMParser().parseFromString(text, "text/html").querySelector("article");
  if (!book) throw new Error(refusalText(refusalIn(text)));
  return document.importNode(book, true);
}

/**
 * @param {string} game
 * @param {string} question
 * @param {Seat} [seat]
 * @returns {Promise<Answered>}
 */
export async function ask(game, question, seat) {
  const { ok, text } = await call(`/api/rules/${game}/ask`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(seat && { Authorization: `Bearer ${seat.token}` }) },
    body: JSON.stringify({ question, room: seat?.code }),
  });
  if (ok) return JSON.parse(text);
  const refusal = refusalIn(text);
  if (seat && SEAT_IS_GONE.includes(refusal.code)) return ask(game, question);
  throw new Error(refusalText(refusal));
}
