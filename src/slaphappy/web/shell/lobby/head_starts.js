import { h } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { listOf, t } from "../../kit/words.js";
import { memberOf } from "../../net/scene.js";

/**
 * The host's one tap to even out the table, from the last game's times.
 *
 * @param {import("../../net/scene.js").Scene} scene
 */
export function headStartOffer(scene) {
  const { head_starts: offered = [] } = scene.table;
  if (!scene.isHost || !offered.length) return null;
  const each = offered
    .filter(({ ms }) => ms)
    .map(({ member, ms }) => t("head_start_for", { name: memberOf(scene, member)?.name, ms }));
  return h(
    "div.panel.stack",
    h("p", each.length ? t("head_starts_offer", { list: listOf(each) }) : t("head_starts_needless")),
    button(t("even_out"), () => scene.session.act({ t: "even_out" }), "button.primary"),
  );
}
