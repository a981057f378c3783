// The photo finish. It is drawn from the verdict alone, so nobody is shown as the winner and then corrected.

import { avatar, colourOf, h, nameTag, playerThen, scoreOf } from "../../plugin.js";
import { smallCard } from "./faces.js";
import { t } from "./words.js";

/** @import { ClaimView, SeatView } from "../../plugin.js" */
/** @import { Scene } from "./scene.js" */

/** How many of the top cards each way of winning is made of. @type {Record<string, number>} */
const CARDS_IN = { double: 2, sandwich: 3, yoga_pants: 1 };
const MOST_IN_ONE_COLUMN = 4;

/** @param {Scene} scene */
export function photoFinish({ taken, state, play, view, lastTop }) {
  if (typeof taken?.seat !== "number") return null;
  const playerIn = (/** @type {number} */ seat) => playerThen(state, seat, { turns: view.flips });
  const winner = playerIn(taken.seat);
  const claims = play.finish?.claims ?? [];
  const pattern = taken.kind in CARDS_IN ? lastTop.slice(-CARDS_IN[taken.kind]) : [];
  return h(
    "div.slap-finish",
    {
      key: view.flips,
      style: { "--colour": colourOf(winner) },
      class: claims.length > MOST_IN_ONE_COLUMN && "slap-crowd",
    },
    h(
      "p.slap-headline",
      h("span.slap-pattern", pattern.map(smallCard)),
      h("b.shout", t.maybe(`took_${taken.kind}`)),
    ),
    h(
      "p.slap-taker",
      avatar(winner),
      h("span", nameTag(winner), h("span", t("takes", { count: taken.count }))),
      claims.length > 0 && time(claims[0], claims),
    ),
    claims.length > 1 &&
      h(
        "ol.slap-lanes",
        { start: 2 },
        claims.slice(1).map((claim) => lane(playerIn(claim.seat), claim, claims)),
      ),
  );
}

/**
 * @param {SeatView} player
 * @param {ClaimView} claim
 * @param {ClaimView[]} claims
 */
function lane(player, claim, claims) {
  // How far along the hand was when the winner's landed.
  const reach = Math.max(0.1, 1 - (scoreOf(claim) - scoreOf(claims[0])) / claim.ms);
  return h(
    "li",
    { key: claim.seat, style: { "--colour": colourOf(player), "--reach": `${Math.round(reach * 100)}%` } },
    avatar(player),
    nameTag(player),
    time(claim, claims),
  );
}

/**
 * @param {ClaimView} claim
 * @param {ClaimView[]} claims
 */
function time(claim, claims) {
  // Two hands within the same millisecond get a decimal place, so that the order makes sense.
  const close = claims.some((other) => other !== claim && Math.round(other.ms) === Math.round(claim.ms));
  const ms = close ? Math.round(claim.ms * 10) / 10 : Math.round(claim.ms);
  return h(
    "span.slap-time",
    h("b", t("ms", { ms })),
    claim.head_start > 0 && h("span", t("head_start", { ms: claim.head_start })),
  );
}
