import { io } from "socket.io-client";
import { PLAYERS } from "../flip-game.js";
import { post } from "./http.js";

/** @type {import("../load.js").OpenRoom} */
export async function openRoom(url, see) {
  await sitDown(url, (seat, version, view, flip) => see(seat, version, view.flips, flip));
}

/** @type {import("../paced.js").SeatPhones} */
export async function seatPhones(url, show, heard) {
  const sockets = await sitDown(url, (seat, version, view, act) => {
    heard();
    show(seat, { id: view.flips, top: view.top }, act && { id: version, act });
  });
  return sockets.map((socket) => {
    socket.on("answer", heard);
    return { tell: (kind, fields) => socket.emit(kind, fields) };
  });
}

/**
 * The messages of boardgame.io's own client, without the copy of the game that it runs.
 * @param {string} url
 * @param {(seat: number, version: number, view: any, flip: (() => void) | null) => void} see
 */
async function sitDown(url, see) {
  const sockets = [];
  const { matchID } = await post(`${url}/games/flip/create`, { numPlayers: PLAYERS });
  for (let seat = 0; seat < PLAYERS; seat++) {
    const playerID = String(seat);
    const joining = { playerID, playerName: `Player ${seat + 1}` };
    const credentials = (await post(`${url}/games/flip/${matchID}/join`, joining)).playerCredentials;
    const socket = io(`${url}/flip`, { transports: ["websocket"], forceNew: true, reconnection: false });
    /** @param {{G: any, _stateID: number}} state */
    const look = ({ G: { view, hand }, _stateID }) => {
      const flip = () => {
        const payload = { type: "flip", args: [view.flips], playerID, credentials };
        socket.emit("update", { type: "MAKE_MOVE", payload }, _stateID, matchID, playerID);
      };
      see(seat, _stateID, view, hand.action ? flip : null);
    };
    socket.on("update", (_, state) => look(state));
    socket.emit("sync", matchID, playerID, credentials, PLAYERS);
    look(await new Promise((resolve) => socket.once("sync", (_, { state }) => resolve(state))));
    sockets.push(socket);
  }
  return sockets;
}
