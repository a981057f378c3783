/** A finished game as the page and the picture both tell it. */

import { colourOf, portraitOf } from "../../kit/avatar.js";
import { t } from "../../kit/text/results.js";
import { SLAP } from "../../kit/themes.js";
import { playerAt } from "../../net/scene.js";

/**
 * @import { CrapRecap, Pair, Play, Player, SlapRecap } from "../../net/types.js"
 * @import { Scene } from "../../net/scene.js"
 * @typedef {ReturnType<typeof storyOf>} Story
 */

export const CHART = { width: 600, height: 280 };
const LARGEST_FACE = 48;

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
    bands: chart.length < 2 ? [] : chart[0].cards.map((_, seat) => band(chart, seat, playerAt(scene, seat))),
  };
}

/**
 * One seat's share of the cards in hand, stacked under the seats before it, with its avatar where it is widest.
 *
 * @param {SlapRecap["chart"]} chart
 * @param {number} seat
 * @param {Player} player
 */
function band(chart, seat, player) {
  const sum = (/** @type {number[]} */ counts) => counts.reduce((a, b) => a + b, 0);
  const end = chart[chart.length - 1].flips || 1;
  const slices = chart.map(({ flips, cards }) => {
    const height = (/** @type {number} */ seats) =>
      (sum(cards.slice(0, seats)) / (sum(cards) || 1)) * CHART.height;
    return { x: (flips / end) * CHART.width, top: height(seat), bottom: height(seat + 1) };
  });
  const edge = [
    ...slices.map(({ x, top }) => `${x} ${top}`),
    ...slices.map(({ x, bottom }) => `${x} ${bottom}`).reverse(),
  ];
  const { x, top, bottom } = slices.reduce((a, b) => (b.bottom - b.top > a.bottom - a.top ? b : a));
  const size = Math.min(LARGEST_FACE, bottom - top);
  return {
    colour: colourOf(player),
    path: `M${edge.join("L")}z`,
    face: {
      href: portraitOf(player),
      x: Math.max(4, Math.min(x - size / 2, CHART.width - size - 4)),
      y: (top + bottom - size) / 2,
      width: size,
      height: size,
    },
  };
}
