import WebSocket from "ws";
import { PLAYERS } from "../flip-game.js";
import { post } from "./http.js";

/** @typedef {(command: object) => void} Send */

/** @type {import("../load.js").OpenRoom} */
export async function openRoom(url, see) {
  await sitDown(url, (seat, send) => {
    let [game, earlierFlips, flips] = [0, 0, 0];
    return ({ t, seq, play, hands }) => {
      if (t !== "view") throw new Error(`slaphappy said ${t}`);
      // Starting a game and aiming a Wedgie or a Paddle cost the server time, and count as no move.
      if (!play) return;
      if (play.number !== game) [game, earlierFlips] = [play.number, flips];
      flips = earlierFlips + play.view.flips;
      see(seat, seq, flips, nextMove(seat, play, hands, send));
    };
  });
}

/** @type {import("../paced.js").SeatPhones} */
export async function seatPhones(url, show, heard) {
  /** @type {{echo: number, at: number}[]} */
  const pongs = [];
  const sockets = await sitDown(url, (seat, send) => ({ t, s, play, hands }) => {
    heard();
    if (t === "bye") throw new Error("slaphappy closed a socket");
    if (t === "pong") pongs[seat] = { echo: s, at: performance.now() };
    if (!play) return;
    const card = play.window && { id: play.window.id, top: play.view.top, blocked: play.view.bouncer };
    const act = nextMove(seat, play, hands, send);
    show(seat, card, act && { id: play.stage, act });
  });
  return sockets.map((socket, seat) => ({
    tell(kind, fields) {
      const more = {
        keepalive: {},
        ping: pongs[seat] && { echo: pongs[seat].echo, held: performance.now() - pongs[seat].at },
        quiet: { members: [seat + 1] },
        slap: { id: newId() },
      };
      socket.send(kind === "keepalive" ? "" : JSON.stringify({ t: kind, ...fields, ...more[kind] }));
    },
  }));
}

const newId = () => 1 + Math.floor(Math.random() * 2 ** 52);

/** @param {number} seat @param {any} play @param {any[]} hands @param {Send} send */
function nextMove(seat, play, hands, send) {
  const action = hands[0]?.actions[0];
  if (action) return () => send({ t: "play", stage: play.stage, action });
  return play.result && seat === 0 ? () => send({ t: "start", after: play.number }) : null;
}

/** The host starts once all are there. @param {string} url @param {(seat: number, send: Send) => (message: any) => void} listener */
async function sitDown(url, listener) {
  const room = await post(`${url}/api/rooms`, { game: "slap-dem-cheeks", name: "Player 1" });
  const sockets = [];
  for (let seat = 0; seat < PLAYERS; seat++) {
    const joining = { name: `Player ${seat + 1}` };
    const { token } = seat ? await post(`${url}/api/rooms/${room.code}/join`, joining) : room;
    const socket = new WebSocket(`${url.replace("http", "ws")}/ws/${room.code}`);
    /** @type {Send} */
    const send = (command) => socket.send(JSON.stringify({ id: newId(), ...command }));
    const hear = listener(seat, send);
    socket.on("open", () => socket.send(JSON.stringify({ t: "hello", token })));
    socket.on("message", (data) => {
      const message = JSON.parse(data.toString());
      const { play, table } = message;
      const isFull = table?.seats.length === PLAYERS && table.members.every(isConnected);
      if (seat === 0 && !play && isFull) send({ t: "start", after: 0 });
      hear(message);
    });
    await new Promise((resolve) => socket.once("message", resolve));
    sockets.push(socket);
  }
  return sockets;
}

/** @param {{autopilot_at?: number}} member */
function isConnected(member) {
  return member.autopilot_at === undefined;
}
