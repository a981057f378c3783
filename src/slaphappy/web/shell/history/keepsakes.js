/** What can be taken away from a table's past. */

import { download } from "../../kit/download.js";
import { art } from "../../kit/site.js";
import { t } from "../../kit/words.js";
import { call } from "../../net/api.js";
import { whenLoaded } from "../../net/parts.js";
import { shelve } from "../decks/shelf.js";
import { paintJokes } from "../results/jokes.js";

/** @import { History, MomentView } from "../../net/protocol.js" */

// A phone refuses a much taller canvas.
const JOKES_IN_PICTURE = 10;

/** It joins this browser's decks. Gives its id. @param {string} name @param {History} history */
export async function saveDeck(name, { jokes, mild }) {
  const cards = jokes.map(({ situation, reaction }) => ({ situation, reaction, mild }));
  const saved = await call("POST", "api/decks", { body: new Blob([JSON.stringify({ name, cards })]) });
  shelve(saved);
  return /** @type {string} */ (saved.id);
}

/** @param {string} code @param {MomentView[]} jokes */
export function saveJokesPicture(code, jokes) {
  whenLoaded(import("../results/picture.js"), async ({ Poster }) => {
    const poster = new Poster();
    poster.heading(t("history_deck_name", { code }));
    paintJokes(jokes.slice(0, JOKES_IN_PICTURE), poster);
    poster.gap(40);
    await poster.art(art("logo"), 365, 85);
    download(await poster.finish(), `slaphappy-${code}.png`);
  });
}
