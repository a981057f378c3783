/** What has just happened, each line with its rule. */

import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { t } from "../../kit/text/room.js";
import { showRules } from "../../net/act.js";
import { playerAt, sceneOf } from "../../net/scene.js";
import { gamePart } from "./parts.js";

/**
 * @import { Session } from "../../net/session.js"
 * @import { Scene } from "../../net/scene.js"
 */

/**
 * Oldest first. `told` numbers a line within its game.
 *
 * @param {Scene} scene
 */
export function feedLines(scene) {
  const { feed, play } = scene;
  const game = play && gamePart(play.game).get();
  if (!game) return [];
  return feed.news
    .map((news, index) => ({
      text: game.feedLine(news, (seat) => playerAt(scene, seat).name),
      rule: news.rule,
      told: feed.told - feed.news.length + index + 1,
    }))
    .filter(({ text }) => text);
}

/**
 * @param {Scene} scene
 * @param {boolean} tv
 */
export function ticker(scene, tv) {
  const { session } = scene;
  const latest = feedLines(scene).pop();
  if (!latest) return null;
  const text = h("span.clamp", null, latest.text);
  if (tv) return h("div.ticker", null, h("p.ticker-line", null, text));
  return h(
    "div.ticker",
    null,
    h(
      "button.ticker-line",
      { type: "button", "aria-haspopup": "dialog", onclick: () => openFeed(session) },
      text,
    ),
    ruleLink(session, latest.rule),
  );
}

/** @param {Session} session */
export function openFeed(session) {
  const lines = () =>
    feedLines(sceneOf(session))
      .reverse()
      .map(({ text, rule, told }) => h("li", { key: told }, h("span", null, text), ruleLink(session, rule)));
  openDialog({ title: t("feed"), body: () => h("ol.feed", null, lines()) });
}

/**
 * @param {Session} session
 * @param {string} rule
 */
function ruleLink(session, rule) {
  const props = {
    type: "button",
    "aria-label": t("rule", { rule }),
    onclick: () => showRules(session, rule),
  };
  return h("button.link.rule-link", props, rule);
}
