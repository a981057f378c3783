import WebSocket from "ws";
import { PLAYERS } from "../flip-game.js";
import { post } from "./http.js";

/** @type {import("../load.js").OpenRoom} */
export async function openRoom(url, see) {
  const { code, token } = await post(`${url}/api/rooms`, { game: "slap-dem-cheeks", name: "Player 1" });
  await connect(0, token);
  for (let seat = 1; seat < PLAYERS; seat++) {
    await connect(seat, (await post(`${url}/api/rooms/${code}/join`, { name: `Player ${seat + 1}` })).token);
  }

  /** @param {number} seat @param {string} token */
  function connect(seat, token) {
    const socket = new WebSocket(`${url.replace("http", "ws")}/ws/${code}`);
    /** @param {object} command */
    const send = (command) => {
      socket.send(JSON.stringify({ id: 1 + Math.floor(Math.random() * 2 ** 52), ...command }));
    };
    let [game, earlierFlips, flips] = [0, 0, 0];
    socket.on("open", () => socket.send(JSON.stringify({ t: "hello", token })));
    socket.on("message", (data) => {
      const { t, seq, play, hands, table } = JSON.parse(data.toString());
      if (t !== "view") throw new Error(`slaphappy said ${data}`);
      // Starting a game and aiming a Wedgie or a Paddle cost the server time, and count as no move.
      if (!play) {
        const isFull = table?.seats.length === PLAYERS && table.members.every(isConnected);
        if (seat === 0 && isFull) send({ t: "start", after: 0 });
        return;
      }
      if (play.number !== game) [game, earlierFlips] = [play.number, flips];
      flips = earlierFlips + play.view.flips;
      const action = hands[0]?.actions[0];
      if (action) see(seat, seq, flips, () => send({ t: "play", stage: play.stage, action }));
      else if (play.result && seat === 0) see(seat, seq, flips, () => send({ t: "start", after: game }));
      else see(seat, seq, flips, null);
    });
    return new Promise((resolve) => socket.once("message", resolve));
  }
}

/** @param {{autopilot_at?: number}} member */
function isConnected(member) {
  return member.autopilot_at === undefined;
}
