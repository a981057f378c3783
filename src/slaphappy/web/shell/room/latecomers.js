/** Getting into a game that has begun: a free seat, a new one, or your own from another device. */

import { avatar } from "../../kit/avatar.js";
import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { t } from "../../kit/text/room.js";
import { act } from "../../net/act.js";
import { memberOf, sceneOf } from "../../net/scene.js";

/**
 * @import { Session } from "../../net/session.js"
 * @import { Command, Player } from "../../net/types.js"
 */

/** @param {Session} session */
export function openLatecomer(session) {
  const dialog = openDialog({ title: t("join_in"), body });

  /** @param {Command} command */
  async function ask(command) {
    if (await act(session, command)) dialog.close();
  }

  /**
   * @param {Player} player
   * @param {string} label
   * @param {Command} command
   */
  function offer(player, label, command) {
    const props = { key: player.member, type: "button", onclick: () => ask(command) };
    return h("button.button.person-button", props, avatar(player), h("span", null, label));
  }

  function body() {
    const { table, running } = sceneOf(session);
    const free = table.players.flatMap((player, seat) =>
      player.free ? [offer(player, t("take_over", { name: player.name }), { t: "take_seat", seat })] : [],
    );
    const owned = table.players
      .filter((player) => !player.free)
      .map((player) =>
        offer(player, t("i_am", { name: player.name }), { t: "request_seat", member: player.member }),
      );
    return [
      running?.can_deal_in &&
        h(
          "button.button.go.big",
          { type: "button", onclick: () => ask({ t: "deal_me_in" }) },
          t("deal_me_in"),
        ),
      free,
      !free.length && !running?.can_deal_in && h("p", null, t("no_free_seat")),
      owned.length > 0 && [h("h3", null, t("new_device")), owned],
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
    // The host answers the request that they read, not one that has replaced it.
    const same = memberOf(sceneOf(session), asker)?.requests === wanted?.id;
    if (same) act(session, { t: "answer_request", member: asker, allow });
    dialog.close();
  }
  const dialog = openDialog({
    title: t("request_title"),
    body: () => [
      h("p", null, t("request_text", { asker: member?.name, name: wanted?.name })),
      wanted?.autopilot_at === undefined &&
        h("p.problem", null, t("still_connected", { name: wanted?.name })),
      h(
        "div.row",
        null,
        h("button.button", { type: "button", onclick: () => answer(false) }, t("refuse")),
        h("button.button.go", { type: "button", onclick: () => answer(true) }, t("allow")),
      ),
    ],
  });
}
