// The one load at a real pace: `node paced.js ENGINE URL ROOMS FLIP_MS KEEPALIVE_MS`. Every phone pings, keeps its
// radio awake, reports on each card and slaps each pattern. To each line that it reads, it answers with its counts.

import { createInterface } from "node:readline";
import { PLAYERS } from "./flip-game.js";

/**
 * @typedef {{id: number, top: string[], blocked?: boolean}} Card
 * @typedef {{tell: (kind: "keepalive" | "ping" | "quiet" | "slap", fields?: object) => void}} Phone
 * @typedef {(seat: number, card: Card | null, turn: {id: number, act: () => void} | null) => void} Show
 * @typedef {(url: string, show: Show, heard: () => void) => Promise<Phone[]>} SeatPhones
 */

const [engine, url, ...numbers] = process.argv.slice(2);
const [rooms, flipMs, keepaliveMs] = numbers.map(Number);
const [LEAD_MS, BEAT_MS, PING_MS, PATIENCE_MS, OPENED_AT_ONCE] = [80, 900, 1000, 60_000, 10];
const FRUIT = ["peach", "banana", "cherry", "melon"];
/** @type {{seatPhones: SeatPhones}} */
const { seatPhones } = await import(`./players/${engine}.js`);
const counts = { flips: 0, sent: 0, heard: 0 };

/** @param {Card} card */
function isGood({ top, blocked }) {
  const [card, ...under] = [...top].reverse();
  return !blocked && (card === "yoga_pants" || (FRUIT.includes(card) && under.includes(card)));
}

async function openTable() {
  const [cards, turns] = [Array(PLAYERS).fill(0), Array(PLAYERS).fill(-1)];
  /** @type {Phone[]} */
  let phones = [];
  /** @type {(seat: number, ...message: Parameters<Phone["tell"]>) => void} */
  const tell = (seat, kind, fields) => {
    counts.sent++;
    phones[seat]?.tell(kind, fields);
  };
  /** @type {Show} */
  function show(seat, card, turn) {
    if (card && card.id !== cards[seat]) {
      cards[seat] = card.id;
      if (seat === 0) counts.flips++;
      const ms = isGood(card) ? 300 + Math.random() * 200 : BEAT_MS;
      setTimeout(() => tell(seat, ms < BEAT_MS ? "slap" : "quiet", { window: card.id, ms }), LEAD_MS + ms);
    }
    if (turn && turn.id !== turns[seat]) {
      turns[seat] = turn.id;
      counts.sent++;
      setTimeout(turn.act, flipMs * (0.7 + Math.random() * 0.6));
    }
  }
  phones = await seatPhones(url, show, () => counts.heard++);
  for (const seat of phones.keys()) {
    let pingedAt = 0;
    const keepAlive = () => {
      const pings = performance.now() - pingedAt >= PING_MS;
      if (pings) pingedAt = performance.now();
      tell(seat, pings ? "ping" : "keepalive", pings ? { c: pingedAt } : undefined);
    };
    setTimeout(() => setInterval(keepAlive, keepaliveMs), Math.random() * PING_MS);
  }
}

let opened = 0;
const watchdog = setTimeout(() => {
  throw new Error(`${engine} stopped opening rooms`);
}, PATIENCE_MS);
await Promise.all(
  Array.from({ length: OPENED_AT_ONCE }, async () => {
    while (opened++ < rooms) {
      await openTable();
      watchdog.refresh();
    }
  }),
);
clearTimeout(watchdog);
for await (const _ of createInterface({ input: process.stdin })) console.log(JSON.stringify(counts));
process.exit();
