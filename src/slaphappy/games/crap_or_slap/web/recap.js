/** The winning pairs, after the game. */

import { avatar, h, hasCome, nameTag, playerAt } from "../../plugin.js";
import { t } from "./words.js";

/**
 * @import { Poster, Scene } from "../../plugin.js"
 * @import { Recap } from "./types.js"
 */

const PAIRS_ON_TV = 2;
const PAIRS_STAY_MS = 8000;
const PAIRS_IN_PICTURE = 4;

/** The crowd's favourite, and then the winning pairs from the last back to the first. @param {Scene} scene */
function pairsOf(scene) {
  /** @type {Recap} */
  const { pairs, crowd_favourite: best } = scene.play?.result?.recap ?? {};
  const others = pairs.filter(
    (pair) => pair.situation !== best?.situation || pair.reaction !== best.reaction,
  );
  return [...(best ? [best] : []), ...others.reverse()].map((pair) => ({
    ...pair,
    player: playerAt(scene, pair.seat),
    honour: pair === best ? t("crowd_favourite", { count: best.likes }) : "",
  }));
}

/** @param {Scene} scene @param {boolean} tv It cannot be scrolled, so the pairs take turns. */
export function recap(scene, tv) {
  const all = pairsOf(scene);
  const turn = performance.now() / PAIRS_STAY_MS;
  if (tv) hasCome((1 - (turn % 1)) * PAIRS_STAY_MS);
  const from = (Math.floor(turn) % Math.ceil(all.length / PAIRS_ON_TV)) * PAIRS_ON_TV;
  const items = (tv ? all.slice(from, from + PAIRS_ON_TV) : all).map(
    ({ situation, reaction, player, honour }) =>
      h(
        "li",
        { key: situation },
        h("p.situation", { dir: "auto" }, situation),
        h("p.reaction", { dir: "auto" }, reaction),
        h("p.pair-credit", avatar(player), nameTag(player), honour && h("span.badge", honour)),
      ),
  );
  return all.length > 0 && [h("h3.shout", t("best_moments")), h("ul.pairs", items)];
}

/** @param {Scene} scene @param {Poster} poster */
export async function paintRecap(scene, poster) {
  for (const { situation, reaction, player, honour } of pairsOf(scene).slice(0, PAIRS_IN_PICTURE)) {
    poster.gap(40);
    poster.card(situation, "#8fe0fa");
    poster.card(reaction, "#ffe573");
    await poster.person(player, honour);
  }
}
