import { avatar } from "../../kit/avatar.js";
import { h } from "../../kit/dom.js";
import { t } from "./words.js";

/** @import { Session } from "../../net/session.js" */
/** @import { Scene } from "./scene.js" */

/**
 * The time until the last pile, or "" if no clock is running.
 *
 * @param {Scene} scene
 * @param {number} now
 */
export function clockFace({ play, view }, now) {
  if (!play.clock_at || view.last_pile || play.result) return "";
  const left = Math.max(0, Math.ceil((play.clock_at - (play.paused_at ?? now)) / 1000));
  return t("clock", { minutes: Math.floor(left / 60), seconds: String(left % 60).padStart(2, "0") });
}

/**
 * What is in force on the table.
 *
 * @param {Scene} scene
 * @param {Session} session
 */
export function signs(scene, session) {
  const { view, players, hands } = scene;
  const { challenge } = view;
  const clock = clockFace(scene, session.now());
  return h(
    "div.slap-signs",
    null,
    view.centre > 0 && h("span.slap-sign", null, t("in_pile", { count: view.centre })),
    clock && h("span.slap-sign.slap-clock", { role: "timer" }, clock),
    view.last_pile && h("span.slap-sign.slap-last", null, t("sign_last_pile")),
    challenge &&
      h(
        "span.slap-sign.slap-challenge",
        { key: challenge.flips_left },
        avatar(players[challenge.seat]),
        h("span.unseen", null, players[challenge.seat].name),
        challenge.flips_left
          ? t("sign_challenge", { count: challenge.flips_left })
          : t("sign_challenge_spent"),
      ),
    view.bouncer && h("span.slap-sign.slap-bouncer", null, t("sign_bouncer")),
    session.slow && hands.length > 0 && h("span.slap-sign.slap-slow", { role: "status" }, t("sign_slow")),
  );
}
