import { avatar, colourOf, h, nameTag } from "../../plugin.js";
import { countOf } from "./pad.js";
import { sitsOut } from "./scene.js";
import { t } from "./words.js";

/** @import { Scene } from "./scene.js" */

const MOST_ACROSS = 5;

/**
 * The players round the table, but for those who have a corner of this screen.
 *
 * @param {Scene} scene
 */
export function seats(scene) {
  const cornered = scene.hands.length > 1 ? scene.hands.map((hand) => hand.seat) : [];
  const shown = [...scene.players.keys()].filter((seat) => !cornered.includes(seat));
  const half = Math.ceil(shown.length / 2);
  return (
    shown.length > 0 &&
    h(
      "ol.slap-seats",
      {
        "aria-label": t("players"),
        class: shown.length > MOST_ACROSS && "slap-crowd",
        style: { "--across": shown.length > MOST_ACROSS ? half : shown.length, "--down": half },
      },
      // On a wide screen they sit clockwise: up the left side and down the right.
      shown.map((seat, index) =>
        chair(scene, seat, index < half ? `${half - index} / 1` : `${index - half + 1} / 3`),
      ),
    )
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {string} place
 */
function chair(scene, seat, place) {
  const player = scene.players[seat];
  const count = scene.view.counts[seat];
  const state = stateOf(scene, seat);
  const peeks = scene.view.peeking?.includes(seat);
  const most = Math.max(1, ...scene.view.counts);
  const mine = scene.hands[0]?.seat === seat;
  return h(
    "li.slap-seat",
    {
      key: seat,
      class: [
        scene.mover === seat && "slap-moves",
        sitsOut(scene, seat) && "slap-out",
        !count && "slap-empty",
        peeks && "slap-peeks",
      ],
      style: { "--colour": colourOf(player), "--place": place, "--share": `${(100 * count) / most}%` },
      "data-seat": seat,
    },
    avatar(player),
    state && h("span.slap-state", state),
    nameTag(mine ? { name: t("you") } : player),
    countOf(count),
    peeks && h("span.unseen", t("seat_peeking")),
    scene.mover === seat && h("span.unseen", t("seat_turn")),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function stateOf(scene, seat) {
  const member = scene.state.table.members.find(({ id }) => id === scene.players[seat].member);
  if (sitsOut(scene, seat)) return t("seat_out");
  if (scene.play.suspects?.some((one) => one.seat === seat)) return t("seat_suspect");
  if (scene.view.owed?.[seat]) return t("seat_owes", { count: scene.view.owed[seat] });
  return !member || member.left || member.autopilot_at ? t("seat_away") : "";
}
