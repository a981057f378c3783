/** The line for a seat. */

import { infoOf } from "../../kit/site.js";
import { listOf, t } from "../../kit/words.js";

/** @import { Scene } from "../../net/scene.js" */

const NAMED = 4;

/** Where this screen's person stands, if seats are short. @param {Scene} scene */
export function placeInLine({ self, table, running, play }) {
  const place = self?.place;
  if (running) {
    const key = (place ?? 0) <= infoOf(table.game).most_players ? "line_next_game" : "line_place";
    return place ? t(key, { place }) : "";
  }
  if (place) return t("line_sitting_out", { place });
  const watched = play && self && table.players.every(({ member }) => member !== self.id);
  return watched && table.seats.includes(self.id) ? t("line_seated") : "";
}

/** For everyone to see. @param {Scene} scene */
export function whoIsInLine({ table }) {
  const line = table.members.filter(({ place }) => place).sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const names = line.map(({ name }) => name);
  const others = names.length > NAMED ? t("room_others", { count: names.splice(NAMED - 1).length }) : [];
  return names.length ? t("line_names", { names: listOf(names.concat(others)) }) : "";
}
