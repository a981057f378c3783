/** Who held the cards, and the fastest slaps, after the game. */

import { colourOf, h, playerThen, portraitOf, ranking } from "../../plugin.js";
import { t } from "./words.js";

/**
 * @import { Poster, Scene, SeatView } from "../../plugin.js"
 * @import { Recap } from "./types.js"
 */

const CHART = { width: 600, height: 280 };
const LARGEST_FACE = 48;

/** @param {Scene} scene */
function slapsOf(scene) {
  /** @type {Recap} */
  const { chart, fastest, flips, piles_won } = scene.play?.result?.recap ?? {};
  return {
    totals: t("totals", { flips: t("flips", { count: flips }), piles: t("piles", { count: piles_won }) }),
    fastest: fastest.map(({ ms, seat, pattern, flips: turns }) => ({
      player: playerThen(scene, seat, { turns }),
      text: t("fast_slap", { pattern: t.maybe(`pattern_${pattern}`), time: t("ms", { ms: Math.round(ms) }) }),
    })),
    bands: chart.length < 2 ? [] : chart[0].cards.flatMap((_, seat) => bandsOf(scene, chart, seat)),
  };
}

/** @param {Scene} scene */
export function recap(scene) {
  const { bands, fastest, totals } = slapsOf(scene);
  const chart = h(
    "svg.chart",
    { viewBox: `0 0 ${CHART.width} ${CHART.height}`, role: "img", "aria-label": t("chart_described") },
    bands.map(({ colour, path }) => h("path", { d: path, fill: colour })),
    bands.map(({ face }) => h("image", face)),
  );
  return [
    bands.length > 0 && h("section.panel", h("h3", t("chart")), chart, h("small", totals)),
    ranking(t("fastest"), fastest),
  ];
}

/** @param {Scene} scene @param {Poster} poster */
export async function paintRecap(scene, poster) {
  const { bands, fastest } = slapsOf(scene);
  if (bands.length) {
    poster.heading(t("chart"));
    await poster.chart(CHART, bands);
  }
  if (fastest.length) poster.heading(t("fastest"));
  for (const { player, text } of fastest) await poster.person(player, text);
}

/** A band for each player that the seat has had. @param {Scene} scene @param {Recap["chart"]} chart @param {number} seat */
function bandsOf(scene, chart, seat) {
  const holders = chart.slice(1).map(({ flips }) => playerThen(scene, seat, { turns: flips }));
  return holders.flatMap((player, from) => {
    if (holders[from - 1]?.member === player.member) return [];
    const to = holders.findIndex((other, at) => at > from && other.member !== player.member);
    return band(
      chart.slice(from, to < 0 ? undefined : to + 1),
      chart[chart.length - 1].flips || 1,
      seat,
      player,
    );
  });
}

/**
 * One seat's share of the cards in hand, stacked under the seats before it, with its avatar where it is widest.
 *
 * @param {Recap["chart"]} chart
 * @param {number} end The flips in the whole game.
 * @param {number} seat
 * @param {SeatView} player
 */
function band(chart, end, seat, player) {
  const sum = (/** @type {number[]} */ counts) => counts.reduce((a, b) => a + b, 0);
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
