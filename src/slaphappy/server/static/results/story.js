/** A finished game as the page and the picture both tell it. */

import { playerAt } from "../room/scene.js";
import { t } from "../text/results.js";
import { colourOf } from "../ui/avatar.js";
import { SLAP } from "../ui/themes.js";

/**
 * @import { CrapRecap, Pair, Play, Player, SlapRecap } from "../net/types.js"
 * @import { Scene } from "../room/scene.js"
 * @typedef {ReturnType<typeof storyOf>} Story
 */

export const CHART = { width: 600, height: 240 };

/** @param {Scene} scene */
export function storyOf(scene) {
  const { game, number, view, result } = /** @type {Play} */ (scene.play);
  const winnerSeat = result?.winner ?? null;
  const winner = winnerSeat === null ? null : playerAt(scene, winnerSeat);
  const slapped = game === SLAP;
  /** @type {number[]} */
  const totals = slapped ? view.counts : view.points;
  const standings = totals
    .map((count, seat) => ({
      player: playerAt(scene, seat),
      count,
      text: t(slapped ? "cards" : "points", { count }),
    }))
    .sort((a, b) => b.count - a.count);
  const mockWon = winnerSeat !== null && winnerSeat === view.mock;
  return {
    game,
    number,
    winner,
    headline: !winner ? t("no_winner") : mockWon ? t("mock_wins") : t("wins", { name: winner.name }),
    standings,
    pairs: slapped ? [] : pairsOf(scene, result?.recap),
    slaps: slapped ? slapsOf(scene, result?.recap) : null,
  };
}

/**
 * The crowd's favourite, and then the winning pairs from the last back to the first.
 *
 * @param {Scene} scene
 * @param {CrapRecap} recap
 */
function pairsOf(scene, { pairs, crowd_favourite: favourite }) {
  /** @type {(pair: Pair, honour: string) => Pair & {player: Player, honour: string}} */
  const told = (pair, honour) => ({ ...pair, player: playerAt(scene, pair.seat), honour });
  const isFavourite = (/** @type {Pair} */ pair) =>
    pair.situation === favourite?.situation && pair.reaction === favourite.reaction;
  const others = pairs.filter((pair) => !isFavourite(pair)).map((pair) => told(pair, ""));
  return [
    ...(favourite ? [told(favourite, t("crowd_favourite", { count: favourite.likes }))] : []),
    ...others.reverse(),
  ];
}

/**
 * @param {Scene} scene
 * @param {SlapRecap} recap
 */
function slapsOf(scene, { chart, fastest, flips, piles_won }) {
  return {
    totals: t("totals", { flips: t("flips", { count: flips }), piles: t("piles", { count: piles_won }) }),
    fastest: fastest.map(({ ms, seat, pattern }) => ({
      player: playerAt(scene, seat),
      time: t("ms", { ms: Math.round(ms) }),
      pattern: t.maybe(pattern),
    })),
    bands:
      chart.length < 2
        ? []
        : chart[0].cards.map((_, seat) => ({
            colour: colourOf(playerAt(scene, seat)),
            path: band(chart, seat),
          })),
  };
}

/**
 * One seat's share of the cards in hand, stacked under the seats before it, as SVG path data.
 *
 * @param {SlapRecap["chart"]} chart
 * @param {number} seat
 */
function band(chart, seat) {
  const sum = (/** @type {number[]} */ counts) => counts.reduce((a, b) => a + b, 0);
  const end = chart[chart.length - 1].flips || 1;
  /** @param {number} seats */
  const edge = (seats) =>
    chart.map(({ flips, cards }) => {
      const share = sum(cards.slice(0, seats)) / (sum(cards) || 1);
      return `${Math.round((flips / end) * CHART.width)} ${Math.round(share * CHART.height)}`;
    });
  return `M${[...edge(seat), ...edge(seat + 1).reverse()].join("L")}z`;
}
