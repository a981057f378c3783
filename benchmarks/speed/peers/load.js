// The one load for every engine: `node load.js ENGINE URL`. It reads orders as lines of JSON, and answers each
// with the number of moves made. In each room, the next player acts as soon as all four have seen the last move.

import { createInterface } from "node:readline";
import { PLAYERS } from "./flip-game.js";

/**
 * A player has been shown state number `version`, in which the room has had `flips` flips. `act` makes their
 * move, if it is their turn.
 * @typedef {(seat: number, version: number, flips: number, act: (() => void) | null) => void} See
 * @typedef {(url: string, see: See) => Promise<void>} OpenRoom
 */

const OPENED_AT_ONCE = 10;
// Of silence, not of work: while six servers share a core, an order can take minutes.
const PATIENCE_MS = 60_000;
/** @type {NodeJS.Timeout | null} */
let watchdog = null;

class Table {
  versions = Array(PLAYERS).fill(-1);
  flips = 0;
  goal = 0;
  /** @type {(() => void) | null} */
  act = null;
  reached = () => {};

  /** @type {See} */
  see = (seat, version, flips, act) => {
    watchdog?.refresh();
    this.versions[seat] = version;
    this.act = act ?? this.act;
    if (!this.versions.every((other) => other === version)) return;
    this.flips = flips;
    this.goOn();
  };

  goOn() {
    const act = this.act;
    if (!act || this.versions.includes(-1)) return;
    if (this.flips >= this.goal) return this.reached();
    this.act = null;
    act();
  }

  /** @param {number} flips */
  play(flips) {
    this.goal = this.flips + flips;
    return new Promise((resolve) => {
      this.reached = () => resolve(undefined);
      this.goOn();
    });
  }
}

const [engine, url] = process.argv.slice(2);
/** @type {{openRoom: OpenRoom}} */
const { openRoom } = await import(`./players/${engine}.js`);
/** @type {Table[]} */
const tables = [];
const flipsSoFar = () => tables.reduce((sum, table) => sum + table.flips, 0);

/** @param {number} rooms */
async function openUpTo(rooms) {
  while (tables.length < rooms) {
    const table = new Table();
    tables.push(table);
    await openRoom(url, table.see);
    await table.play(0);
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  /** How many flips each room is to play. Rooms are opened as they are needed. @type {number[]} */
  const order = JSON.parse(line);
  const before = flipsSoFar();
  watchdog = setTimeout(() => {
    throw new Error(`${engine} stopped answering`);
  }, PATIENCE_MS);
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, () => openUpTo(order.length)));
  await Promise.all(order.map((flips, room) => tables[room].play(flips)));
  clearTimeout(watchdog);
  watchdog = null;
  console.log(flipsSoFar() - before);
}
process.exit();
