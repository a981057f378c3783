import { io } from "socket.io-client";
import { PLAYERS } from "../flip-game.js";
import { post } from "./http.js";

/**
 * The messages of boardgame.io's own client, without the copy of the game that it runs.
 * @type {import("../load.js").OpenRoom}
 */
export async function openRoom(url, see) {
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
      see(seat, _stateID, view.flips, hand.action ? flip : null);
    };
    socket.on("update", (_, state) => look(state));
    socket.emit("sync", matchID, playerID, credentials, PLAYERS);
    look(await new Promise((resolve) => socket.once("sync", (_, { state }) => resolve(state))));
  }
}
