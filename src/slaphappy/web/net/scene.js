/** What one screen knows of its room, and the questions that are often asked of it. */

import { listOf, t, wordsOf } from "../kit/words.js";

/**
 * @import { Play, Session, State } from "./session.js"
 * @import { MemberView, SeatView } from "./protocol.js"
 * @typedef {State & {session: Session, self?: MemberView, isHost: boolean, running: Play | null, game: string}} Scene
 */

/**
 * @param {Session} session One that has had a view.
 * @returns {Scene}
 */
export function sceneOf(session) {
  const state = /** @type {State} */ (session.state);
  const { table, me, play } = state;
  const self = table.members.find(({ id }) => id === me.id);
  const game = play?.game ?? table.game;
  return { ...state, session, self, game, isHost: table.host === me.id, running: play?.result ? null : play };
}

/**
 * @param {State} state
 * @param {number | null | undefined} id
 */
export function memberOf({ table }, id) {
  return table.members.find((member) => member.id === id);
}

/**
 * The only seat with no player is one that the rules play themselves, or a `stand_in` for them.
 *
 * @param {State} state
 * @param {number} seat
 * @returns {SeatView}
 */
export function playerAt(state, seat) {
  return state.table.players[seat] ?? dealer(state);
}

/** @param {State} state @returns {SeatView} */
function dealer({ play }) {
  const character = play?.view.stand_in;
  const name = character ? t.maybe(`character_${character}`) : wordsOf(play?.game ?? "")("dealer");
  return { member: 0, name, look: 10, bot: true, character };
}

/**
 * Who had a seat at the time, which is not always who has it now.
 *
 * @param {State} state
 * @param {number} seat
 * @param {{turns: number} | {told: number}} when The number of the turn, or of the piece of news.
 */
export function playerThen(state, seat, when) {
  const next = state.table.handovers?.find(
    (one) => one.seat === seat && ("told" in when ? when.told <= one.told : when.turns <= one.turns),
  );
  return next ? (next.was ?? dealer(state)) : playerAt(state, seat);
}

/**
 * The seats that are played from this screen.
 *
 * @param {State} state
 */
export function mySeats({ hands }) {
  return hands.flatMap(({ seat }) => (seat === null ? [] : [seat]));
}

/** Whether this screen was dealt in at the start. Any other may ask for a player's seat. @param {State} state */
export function beganTheGame(state) {
  return mySeats(state).some((seat) => !state.table.handovers?.some((one) => one.seat === seat));
}

/**
 * Who plays the next game, in order.
 *
 * @param {State} state
 */
export function seated(state) {
  return state.table.seats.flatMap((id) => memberOf(state, id) ?? []);
}

/** @param {State} state */
export function watchers({ table }) {
  return table.members.filter(({ id, kind }) => kind === "person" && !table.seats.includes(id));
}

/**
 * Whether autopilot has a person's seat.
 *
 * @param {Scene} scene
 * @param {number} seat
 */
export function isOnAutopilot(scene, seat) {
  const player = playerAt(scene, seat);
  const member = memberOf(scene, player.member);
  if (player.bot) return false;
  const away = !member || member.left || scene.session.reached(member.autopilot_at ?? Infinity);
  return away || Boolean(scene.play?.asleep?.includes(seat));
}

/**
 * "Ann", "Ann and Bo", or "Ann and 3 others".
 *
 * @param {State} state
 * @param {number[]} seats
 */
export function namesAt(state, seats) {
  const names = seats.map((seat) => playerAt(state, seat).name);
  return listOf(names.length > 2 ? [names[0], t("room_others", { count: names.length - 1 })] : names);
}

/** @param {State} state */
export function hostName(state) {
  return memberOf(state, state.table.host)?.name ?? t("the_host");
}
