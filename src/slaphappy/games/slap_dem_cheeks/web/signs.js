import { avatar, h } from "../../plugin.js";
import { specialOn } from "./hints.js";
import { t } from "./words.js";

/** What is in force on the table. @param {import("./screen.js").SlapScreen} screen */
export function signs(screen) {
  const { view, players, hands, challenge } = screen.scene;

  return h(
    "div.slap-signs",
    view.centre > 0 && h("span.slap-sign", t("in_pile", { count: view.centre })),
    !view.last_pile && screen.clock("span.slap-sign.slap-clock"),
    view.last_pile && h("span.slap-sign.slap-last", t("sign_last_pile")),
    challenge &&
      h(
        "span.slap-sign.slap-challenge",
        { key: challenge.flips_left },
        avatar(players[challenge.seat]),
        h("span.unseen", players[challenge.seat].name),
        challenge.flips_left
          ? t("sign_challenge", { count: challenge.flips_left })
          : t("sign_challenge_spent"),
      ),
    (view.bouncer || specialOn(view) === "bouncer") && h("span.slap-sign.slap-bouncer", t("sign_bouncer")),
    screen.session.slow &&
      hands.length > 0 &&
      h("span.slap-sign.slap-slow", { role: "status" }, t("sign_slow")),
  );
}
