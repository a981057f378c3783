import { Client } from "@colyseus/sdk";
import { PLAYERS } from "../flip-game.js";

/** @type {import("../load.js").OpenRoom} */
export async function openRoom(url, see) {
  const client = new Client(url);
  let id = "";
  for (let seat = 0; seat < PLAYERS; seat++) {
    const room = await (id ? client.joinById(id) : client.create("flip"));
    id = room.roomId;
    room.onMessage("refusal", () => {
      throw new Error("Colyseus refused a flip");
    });
    room.onStateChange(({ flips, hands }) => {
      see(seat, flips, flips, hands?.[0]?.action ? () => room.send("flip", flips) : null);
    });
  }
}
