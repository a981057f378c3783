// Colyseus with its default transport and its binary state patches, in memory. Prints its port.

import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { deal, flip, handView, PLAYERS, publicView } from "../flip-game.js";

const Hand = schema({ seat: t.uint8(), action: t.string(), maySlap: t.boolean() }, "Hand");
const State = schema(
  {
    counts: t.array("uint8"),
    top: t.array("string"),
    centre: t.uint8(),
    flips: t.uint32(),
    turn: t.uint8(),
    revealAt: t.float64(),
    until: t.float64(),
    hands: t.array(Hand).view(),
  },
  "State",
);

class FlipRoom extends Room {
  maxClients = PLAYERS;
  state = new State();
  game = deal();

  onCreate() {
    // A patch goes out with each flip. On the default timer, a flip would wait up to 50 ms for it.
    this.patchRate = null;
    this.onMessage("flip", (client, stage) => {
      if (flip(this.game, client.userData, stage)) this.show();
      else client.send("refusal");
    });
    for (const kind of ["ping", "slap"])
      this.onMessage(kind, (client, sent) => client.send("answer", { ...sent, s: Date.now() }));
    for (const kind of ["keepalive", "quiet"]) this.onMessage(kind, () => {});
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    const hand = new Hand();
    client.userData = this.state.hands.push(hand) - 1;
    client.view = new StateView();
    client.view.add(hand);
    this.show();
  }

  show() {
    const { state, game } = this;
    const view = publicView(game);
    copy(view.counts, state.counts);
    copy(view.top, state.top);
    state.centre = view.centre;
    state.flips = view.flips;
    state.turn = view.turn;
    state.revealAt = view.revealAt;
    state.until = view.until;
    state.hands.forEach((hand, seat) => {
      const { action, maySlap } = handView(game, seat);
      hand.seat = seat;
      hand.action = action;
      hand.maySlap = maySlap;
    });
    this.broadcastPatch();
  }
}

/**
 * Touches only what differs, so that the patch stays small.
 * @template T
 * @param {T[]} from
 * @param {import("@colyseus/schema").ArraySchema<T>} to
 */
function copy(from, to) {
  if (to.length > from.length) to.clear();
  from.forEach((item, index) => {
    if (index === to.length) to.push(item);
    else if (to[index] !== item) to[index] = item;
  });
}

const http = createServer();
// The load answers pings late while it opens rooms, which must not cost it its sockets.
const transport = new WebSocketTransport({ server: http, pingMaxRetries: 20 });
const server = new Server({ transport, greet: false });
server.define("flip", FlipRoom);
await server.listen(0, "127.0.0.1");
console.log(/** @type {import("node:net").AddressInfo} */ (http.address()).port);
