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

/** @type {import("../paced.js").SeatPhones} */
export async function seatPhones(url, show, heard) {
  const [client, phones] = [new Client(url), /** @type {import("../paced.js").Phone[]} */ ([])];
  let id = "";
  for (let seat = 0; seat < PLAYERS; seat++) {
    const room = await (id ? client.joinById(id) : client.create("flip"));
    id = room.roomId;
    room.onMessage("answer", heard);
    room.onStateChange(({ flips, top, hands }) => {
      heard();
      const turn = hands?.[0]?.action ? { id: flips, act: () => room.send("flip", flips) } : null;
      show(seat, { id: flips, top: [...top] }, turn);
    });
    phones.push({ tell: (kind, fields) => room.send(kind, fields) });
  }
  return phones;
}
