/** From a deck's page into a new room that plays only that deck. */

/** @import { Deck } from "./api.js" */

import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { form } from "../../kit/fields.js";
import { remember, tokenKey } from "../../kit/memory.js";
import { address } from "../../kit/site.js";
import { t } from "../../kit/words.js";
import { askRooms } from "../../net/api.js";
import { nameField } from "../home/forms.js";
import * as api from "./api.js";
import { Task } from "./task.js";

/**
 * @param {string} id
 * @param {Deck} deck
 */
export function askToPlay(id, deck) {
  const task = new Task();
  /** @type {api.Seat | undefined} */
  let seat;
  /** @param {Record<string, string>} typed */
  const submit = ({ name }) =>
    task.run(async () => {
      // If the deck is refused, a second try opens no second room.
      seat = seat ?? /** @type {api.Seat} */ (await askRooms("", { body: { game: api.OUR_DECK, name } }));
      await api.choose(seat, [id]);
      remember(tokenKey(seat.code), seat.token);
      remember("name", name);
      location.assign(address(`r/${seat.code}`));
    });
  openDialog({
    title: deck.name,
    body: () =>
      form(submit, nameField(), task.status(t("working")), h("button.button.primary.big", t("open_room"))),
  });
}
