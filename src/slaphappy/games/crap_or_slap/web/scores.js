/** Everyone's points, who leads this turn, and who has yet to move. */

import { avatar, h, icon, isOnAutopilot, nameTag, openDialog, playerAt, sceneOf } from "../../plugin.js";
import { turnOf } from "./turn.js";
import { t } from "./words.js";

/** @import { Turn } from "./turn.js" */

/**
 * @param {Turn} turn
 * @param {number} seat
 */
function standing({ scene, view }, seat) {
  const owes = view.owed_by.includes(seat);
  const together = view.step === "vote" || (view.step === "answer" && seat !== view.active);
  return { player: playerAt(scene, seat), owes, done: together && !owes, away: isOnAutopilot(scene, seat) };
}

/**
 * @param {Turn} turn
 * @param {boolean} tv
 */
export function scoreStrip(turn, tv) {
  const { view, scene } = turn;
  const chips = view.points.map((points, seat) => {
    const { player, owes, done, away } = standing(turn, seat);
    return h(
      "span.cos-chip",
      { key: seat, class: [owes && "owes", seat === view.active && "leads", seat === turn.seat && "mine"] },
      h(
        "span.cos-face",
        avatar(away ? { ...player, bot: true } : player),
        done && h("span.cos-done", icon("check")),
        h("b.cos-points", { key: points }, points),
      ),
      h("span.cos-chip-name.clamp", nameTag(player)),
    );
  });
  const props = { class: chips.length > 5 && "crowded" };
  if (tv) return h("div.cos-scores", props, chips);
  const onclick = () => openScores(scene.session);
  return h("button.cos-scores", { ...props, "aria-label": t("scores"), onclick }, chips);
}

/** @param {import("../../plugin.js").Session} session */
function openScores(session) {
  openDialog({
    title: t("scores"),
    body: () => {
      const scene = sceneOf(session);
      if (!scene.play) return null;
      const turn = turnOf(scene);
      const rows = turn.view.points.map((count, seat) => {
        const { player, owes, away } = standing(turn, seat);
        const notes = [seat === turn.view.active && t("leads"), owes && t("owes"), away && t("autopilot")];
        return h(
          "li.cos-standing",
          avatar(player),
          h(
            "span",
            nameTag(player),
            h(
              "span.badges",
              notes.map((note) => note && h("span.badge", note)),
            ),
          ),
          h("b", t("points", { count })),
        );
      });
      return [h("b", goalOf(turn.view)), h("ol.people", { tabindex: 0 }, rows)];
    },
  });
}

/** @param {Turn["view"]} view */
export const goalOf = ({ round, target }) => t("goal", { round, target });
