/** Slapping a joke, for any game that has them. The game's card must be positioned, as these lie on it. */

import { h, redraw } from "../kit/dom.js";
import { art } from "../kit/site.js";
import { sound } from "../kit/sound.js";
import { vibrate } from "../kit/vibration.js";
import { t } from "../kit/words.js";

/** @import { Scene } from "./scene.js" */

/** @param {Scene} scene @param {number} place */
export function slapJoke({ session }, place) {
  sound("slap");
  vibrate("slap");
  session.crowd.laugh(place);
  redraw();
}

/** @param {Scene} scene @param {number} place @param {() => void} slap */
export function laughButton({ session }, place, slap) {
  /** @param {Event} event */
  function onclick(event) {
    // The card beneath may take slaps too.
    event.stopPropagation();
    slap();
  }
  const { count, mine } = session.crowd.laughsAt(place);
  return h(
    "button.laugh-button",
    { "aria-label": t("laugh_at", { place: place + 1, count }), "aria-pressed": mine, onclick },
    h("img", { src: art("hand"), alt: "" }),
    count > 0 && h("b", { key: count }, count),
  );
}

/** It is full when everyone with a screen of their own has laughed. @param {Scene} scene @param {number} place */
export function laughMeter({ session, table, play }, place) {
  if (!play?.laughing) return null;
  const { count } = session.crowd.laughsAt(place);
  const here = table.members.filter(
    (one) => one.kind === "person" && one.device === one.id && one.autopilot_at === undefined,
  );
  const share = Math.min(1, count / Math.max(1, here.length));
  return h(
    "div.laugh-meter",
    { role: "img", "aria-label": t("laughs", { count }) },
    h("img", { key: count, src: art("hand"), alt: "" }),
    h("span", h("i", { style: { width: `${share * 100}%` } })),
    h("b", count),
  );
}
