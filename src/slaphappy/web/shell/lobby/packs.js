/** The offer of another pack, when the table has seen nearly all of its cards. */

import { h } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { t } from "../../kit/words.js";
import { configure } from "./options.js";

/** @param {import("../../net/scene.js").Scene} scene */
export function nextPack({ session, table, isHost }) {
  const offer = table.next_pack;
  if (!offer || !isHost) return null;
  const add = () => configure(session, { packs: offer.packs });
  return h(
    "div.panel.stack",
    h("b", t("pack_low", { count: offer.unseen })),
    button(t("pack_add", { name: offer.name }), add, "button.primary"),
  );
}
