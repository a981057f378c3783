import { t } from "../../text/slap-dem-cheeks.js";
import { avatar } from "../../ui/avatar.js";
import { h } from "../../ui/dom.js";

/** @import { Scene } from "./scene.js" */

/**
 * What is in force on the table.
 *
 * @param {Scene} scene
 * @param {boolean} slowLink
 */
export function signs({ view, players, hands }, slowLink) {
  const { challenge } = view;
  return h(
    "div.slap-signs",
    null,
    view.centre > 0 && h("span.slap-sign", null, t("in_pile", { count: view.centre })),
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
    slowLink && hands.length > 0 && h("span.slap-sign.slap-slow", { role: "status" }, t("sign_slow")),
  );
}
