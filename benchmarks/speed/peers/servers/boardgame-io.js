// boardgame.io with its default store, in memory. Prints its port.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { deal, flip, handView, publicView } from "../flip-game.js";

/** @type {import("boardgame.io").Game<import("../flip-game.js").Game>} */
const game = {
  name: "flip",
  setup: deal,
  // Keeping the states to undo would cost time and memory, and a flip cannot be taken back.
  disableUndo: true,
  moves: {
    flip: {
      client: false,
      move: ({ G, playerID }, stage) => (flip(G, Number(playerID), stage) ? undefined : INVALID_MOVE),
    },
  },
  turn: { maxMoves: 1, order: { first: () => 0, next: ({ G }) => G.turn } },
  playerView: ({ G, playerID }) => ({ view: publicView(G), hand: handView(G, Number(playerID)) }),
};

// `port` goes to Node's `listen` as it is, which is the only way to name the interface.
const port = /** @type {any} */ ({ host: "127.0.0.1", port: 0 });
const server = Server({ games: [game], origins: false });
const { appServer } = await server.run({ port });
// The game's own socket.io namespace, where koa-socket-2 documents it to be. Other messages need no listener.
/** @type {import("socket.io").Namespace} */
const sockets = /** @type {any} */ (server.app)._io.of("flip");
sockets.on("connection", (socket) => {
  for (const kind of ["ping", "slap"])
    socket.on(kind, (sent) => socket.emit("answer", { ...sent, s: Date.now() }));
});
console.log(/** @type {import("node:net").AddressInfo} */ (appServer.address()).port);
