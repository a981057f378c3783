/** The jokes that the table keeps, on the page and in a picture. */

import { h, hasCome } from "../../kit/dom.js";
import { cardDirection, t } from "../../kit/words.js";

/**
 * @import { MomentView } from "../../net/protocol.js"
 * @import { Poster } from "./picture.js"
 */

const ON_TV = 2;
const STAY_MS = 8000;

/** Each game's turns begin with its best joke. */
let shown = { best: "", since: 0 };

/** Only a winner's author is ever known. @param {MomentView} joke */
function honours({ laughs, won, by }) {
  const win = by ? t("joke_won_for", { name: by }) : t("joke_won");
  return [...(laughs ? [t("laughs", { count: laughs })] : []), ...(won ? [win] : [])];
}

/** @param {MomentView[]} jokes */
export function jokeCards(jokes) {
  const cards = jokes.map((joke) =>
    h(
      "li",
      { key: `${joke.situation} ${joke.reaction}` },
      h("p.joke-situation", { dir: cardDirection(joke.situation) }, joke.situation),
      h("p.joke-reaction", { dir: cardDirection(joke.reaction) }, joke.reaction),
      h(
        "p.joke-credit",
        honours(joke).map((text, at) => h(joke.laughs && !at ? "span.badge" : "b", text)),
      ),
    ),
  );
  return h("ul.jokes", cards);
}

/** @param {MomentView[]} all @param {boolean} tv It cannot be scrolled, so the jokes take turns. */
export function bestMoments(all, tv) {
  if (!all.length) return null;
  if (shown.best !== all[0].reaction) shown = { best: all[0].reaction, since: performance.now() };
  const turn = (performance.now() - shown.since) / STAY_MS;
  if (tv) hasCome((1 - (turn % 1)) * STAY_MS);
  const from = (Math.floor(turn) % Math.ceil(all.length / ON_TV)) * ON_TV;
  return [h("h3.shout", t("best_moments")), jokeCards(tv ? all.slice(from, from + ON_TV) : all)];
}

/** @param {MomentView[]} jokes @param {Poster} poster */
export function paintJokes(jokes, poster) {
  for (const joke of jokes) {
    poster.gap(40);
    poster.card(joke.situation, "#8fe0fa");
    poster.card(joke.reaction, "#ffe573");
    poster.gap(12);
    for (const text of honours(joke)) poster.text(text, 36, "#fff6e5");
  }
}
