/** The host's look at what guests have written, to remove it or, in a family room, approve it. */

import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { iconButton } from "../../kit/icons.js";
import { t } from "../../kit/words.js";
import { memberOf, sceneOf } from "../../net/scene.js";

/**
 * @import { Session } from "../../net/session.js"
 * @import { Scene } from "../../net/scene.js"
 */

/** @param {Scene["table"]} table */
export const cardsWaiting = ({ members }) => members.reduce((sum, one) => sum + (one.cards_waiting ?? 0), 0);

/** With any of the host's own from before the family switch went on. @param {Scene} scene */
export const guestsCards = ({ me }) =>
  (me.written ?? []).filter(({ by, waiting }) => by !== me.id || waiting);

/** @param {Session} session */
export function openWritten(session) {
  openDialog({
    title: t("guests_cards"),
    body: ({ close }) => {
      const scene = sceneOf(session);
      if (!scene.isHost) return null;
      const rows = guestsCards(scene).map((card) => row(scene, card));
      return [
        scene.table.family && h("p", t("written_hint")),
        rows.length ? h("ul.people.written", rows) : h("p", t("written_none")),
        button(t("done"), close, "button.go"),
      ];
    },
  });
}

/** @param {Scene} scene @param {import("../../net/protocol.js").WrittenCard} card */
function row(scene, { by, half, text, waiting }) {
  const { session, table } = scene;
  const approve = {
    "aria-label": t("approve_card", { text }),
    onclick: () => session.act({ t: "approve_card", half, text }),
  };
  return h(
    "li",
    { key: `${half} ${text}` },
    h("div", h("b", { dir: "auto" }, text), h("small", t("written_by", { name: memberOf(scene, by)?.name }))),
    waiting
      ? h("button.button.primary", approve, t("approve"))
      : table.family && h("span.badge", t("approved")),
    iconButton("close", t("remove_card", { text }), {
      onclick: () => session.act({ t: "drop_card", half, text }),
    }),
  );
}
