// The peers' game: flip in turn, and the flipper of a double or a sandwich takes the pile. It never ends.

export const PLAYERS = 4;
const FRUIT = ["peach", "banana", "cherry", "melon"];
const SPECIAL = ["bouncer", "yoga_pants", "cheek_peek", "wedgie", "paddle", "plus1", "plus2", "plus3"];
const DECK = [...Array(8).fill(FRUIT), SPECIAL, SPECIAL].flat();
const PATIENCE_MS = 5000;

/** @typedef {{piles: string[][], centre: string[], turn: number, flips: number, at: number}} Game */

/** @returns {Game} */
export function deal() {
  const deck = [...DECK];
  /** @type {string[][]} */
  const piles = Array.from({ length: PLAYERS }, () => []);
  while (deck.length) {
    piles[deck.length % PLAYERS].push(...deck.splice(Math.floor(Math.random() * deck.length), 1));
  }
  return { piles, centre: [], turn: 0, flips: 0, at: Date.now() };
}

/**
 * Plays the flip, and says whether it was legal.
 * @param {Game} game
 * @param {number} seat
 * @param {number} stage
 */
export function flip(game, seat, stage) {
  if (seat !== game.turn || stage !== game.flips) return false;
  const { piles, centre } = game;
  const card = /** @type {string} */ (piles[seat].shift());
  centre.push(card);
  if (card === centre.at(-2) || card === centre.at(-3) || centre.length === DECK.length) {
    piles[seat].push(...centre.splice(0));
  }
  do game.turn = (game.turn + 1) % PLAYERS;
  while (!piles[game.turn].length);
  game.flips += 1;
  game.at = Date.now();
  return true;
}

/**
 * What everyone may see: those facts of slaphappy's view that a flip changes.
 * @param {Game} game
 */
export function publicView({ piles, centre, turn, flips, at }) {
  return {
    counts: piles.map((pile) => pile.length),
    top: centre.slice(-3),
    centre: centre.length,
    flips,
    turn,
    revealAt: at,
    until: at + PATIENCE_MS,
  };
}

/**
 * What one seat is told besides.
 * @param {Game} game
 * @param {number} seat
 */
export function handView(game, seat) {
  return { seat, action: seat === game.turn ? "flip" : "", maySlap: game.centre.length > 0 };
}
