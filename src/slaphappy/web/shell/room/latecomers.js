/** Getting into a game that has begun: a free seat, a new one, or your own from another device. */

import { avatar } from "../../kit/avatar.js";
import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { t } from "../../kit/words.js";
import { beganTheGame, memberOf, sceneOf } from "../../net/scene.js";

/**
 * @import { Scene } from "../../net/scene.js"
 * @import { Command, Session } from "../../net/session.js"
 * @import { SeatView } from "../../net/protocol.js"
 */

/** The member whose name this screen joined under, while it could ask to be them. @param {Scene} scene */
export function lostSelf(scene) {
  return beganTheGame(scene) ? undefined : memberOf(scene, scene.self?.namesake);
}

/** @param {Session} session */
export function openLatecomer(session) {
  const dialog = openDialog({ title: t("join_in"), body });

  /** @param {Command} command */
  async function ask(command) {
    if (await session.act(command)) dialog.close();
  }

  /**
   * @param {SeatView} player
   * @param {string} label
   * @param {Command} command
   */
  function offer(player, label, command) {
    const props = { key: player.member, onclick: () => ask(command) };
    return h("button.button.person-button", props, avatar(player), h("span", label));
  }

  function body() {
    const scene = sceneOf(session);
    const { table, running } = scene;
    if (!running) return null;
    const earlier = lostSelf(scene);
    const free = table.players.flatMap((player, seat) =>
      player.free ? [offer(player, t("take_over", { name: player.name }), { t: "take_seat", seat })] : [],
    );
    const owned = table.players
      .filter((player) => !player.free && player.member !== earlier?.id)
      .map((player) =>
        offer(player, t("i_am", { name: player.name }), { t: "request_seat", member: player.member }),
      );
    return [
      earlier &&
        button(
          t("i_am", { name: earlier.name }),
          () => ask({ t: "request_seat", member: earlier.id }),
          "button.go.big",
        ),
      running.can_deal_in &&
        button(
          t(earlier ? "deal_me_in_new" : "deal_me_in"),
          () => ask({ t: "deal_me_in" }),
          earlier ? "button" : "button.go.big",
        ),
      free,
      !free.length && !running.can_deal_in && h("p", t("no_free_seat")),
      owned.length > 0 && [h("h3", t("new_device")), owned],
    ];
  }
}

/**
 * @param {Session} session
 * @param {number} asker
 */
export function openRequest(session, asker) {
  const scene = sceneOf(session);
  const member = memberOf(scene, asker);
  const wanted = memberOf(scene, member?.requests);
  /** @param {boolean} allow */
  function answer(allow) {
    session.act({ t: "answer_request", member: asker, allow });
    dialog.close();
  }
  const dialog = openDialog({
    title: t("request_title"),
    // The host answers the request that they read, not one that has replaced it.
    body: () =>
      memberOf(sceneOf(session), asker)?.requests !== wanted?.id
        ? null
        : [
            h("p", t("request_text", { asker: member?.name, name: wanted?.name })),
            wanted?.autopilot_at === undefined &&
              h("p.problem", t("still_connected", { name: wanted?.name })),
            h(
              "div.row",
              button(t("refuse"), () => answer(false)),
              button(t("allow"), () => answer(true), "button.go"),
            ),
          ],
  });
}
