/** The button that starts a game. The room says whether it may, by the check that it will make itself. */

import { h } from "../../kit/dom.js";
import { infoOf } from "../../kit/site.js";
import { listOf, refusalText, t } from "../../kit/words.js";
import { memberOf } from "../../net/scene.js";

/**
 * @param {import("../../net/scene.js").Scene} scene
 * @param {import("../../kit/dom.js").Child} label
 * @param {string} [look] A class.
 */
export function startButton(scene, label, look) {
  const { session, table } = scene;
  const { obstacle, left_out: gone = [], game } = table;
  const names = listOf(gone.map((id) => memberOf(scene, id)?.name ?? ""));
  const few = obstacle?.code === "too_few";
  const onclick = () => session.act({ t: "start", after: table.games_begun });
  return [
    gone.length > 0 && h("p", t("left_out", { names, count: gone.length })),
    obstacle && !few && h("p", { role: "status" }, refusalText(obstacle, game)),
    h(
      "button.button.go.big",
      { class: look, disabled: Boolean(obstacle), onclick },
      few ? t(infoOf(game).bots ? "needs_two" : "needs_friend") : label,
    ),
  ];
}
