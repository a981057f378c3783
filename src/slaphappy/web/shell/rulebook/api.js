/**
 * The server's rulebook addresses.
 *
 * @typedef {{code: string, token: string}} Seat
 * @typedef {import("../../net/protocol.js").RuleLink} Link
 * @typedef {import("../../net/protocol.js").Answered} Answered
 */

import { language, tamed } from "../../kit/words.js";
import { call, Refused } from "../../net/api.js";

export const LONGEST_QUESTION = 500;
const PATIENCE_MS = 10_000;
const SEAT_IS_GONE = ["no_room", "unknown_token"];

/** @param {string} game */
export async function fetchBook(game) {
  const text = await call("GET", `rules/${game}/book?lang=${language()}`, {
    asText: true,
    patienceMs: PATIENCE_MS,
  });
  const book = new DOMParser().parseFromString(tamed(game, text), "text/html").querySelector("article");
  if (!book) throw new Refused({ code: "offline" });
  return document.importNode(book, true);
}

/** @param {string} game @param {string} route @param {object} asked @param {Seat} [seat] @returns {Promise<any>} */
function post(game, route, asked, seat) {
  const body = {
    ...asked,
    room: seat?.code,
    language: document.querySelector(".book")?.getAttribute("lang") ?? "en",
  };
  return call("POST", `api/rules/${game}/${route}`, {
    body,
    token: seat?.token,
    patienceMs: PATIENCE_MS,
  }).then(
    (answer) => JSON.parse(tamed(game, JSON.stringify(answer))),
    (refusal) =>
      seat && SEAT_IS_GONE.includes(refusal.code) ? post(game, route, asked) : Promise.reject(refusal),
  );
}

/** @type {(game: string, question: string, after: string, seat?: Seat) => Promise<Answered>} */
export const ask = (game, question, after, seat) => post(game, "ask", { question, after }, seat);

/** @type {(game: string, question: string) => Promise<import("../../net/protocol.js").Suggested>} */
export const suggest = (game, question) => post(game, "suggest", { question });

/** @type {(game: string, cards: string[], seat?: Seat) => Promise<import("../../net/protocol.js").Rulings>} */
export const whatIf = (game, cards, seat) => post(game, "what-if", { cards }, seat);
