/** What has just happened, each line with its rule. */

import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { infoOf } from "../../kit/site.js";
import { t, wordsOf } from "../../kit/words.js";
import { whenLoaded } from "../../net/parts.js";
import { playerThen, sceneOf } from "../../net/scene.js";
import { Reading } from "./reading.js";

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
  if (!play) return [];
  return feed.news
    .map((news, index) => {
      const told = feed.told - feed.news.length + index + 1;
      return { text: feedLine(scene, news, told), rule: news.rule, told };
    })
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
  const text = h("span.clamp", latest.text);
  if (tv) return h("div.ticker", h("p.ticker-line", text));
  return h(
    "div.ticker",
    h("button.ticker-line", { "aria-haspopup": "dialog", onclick: () => openFeed(session) }, text),
    ruleLink(session, latest.rule),
  );
}

/** The banner of a dialog that is read during play. @param {Session} session */
export const whileReading = (session) => () =>
  h(Reading, { session, news: feedLines(sceneOf(session)).pop()?.text });

/** @param {Session} session */
export function openFeed(session) {
  const lines = () =>
    feedLines(sceneOf(session))
      .reverse()
      .map(({ text, rule, told }) => h("li", { key: told }, h("span", text), ruleLink(session, rule)));
  openDialog({
    title: t("feed"),
    banner: whileReading(session),
    body: () => (lines().length ? h("ol.feed", lines()) : null),
  });
}

/**
 * @param {Session} session
 * @param {string} rule
 */
function ruleLink(session, rule) {
  const props = { "aria-label": t("rule", { rule }), onclick: () => showRules(session, rule) };
  return infoOf(sceneOf(session).game).rulebook && h("button.link.rule-link", props, t("rule_link"));
}

/**
 * The game's `news_KIND`, or its `news_KIND_free` when nothing was counted.
 *
 * @param {Scene} scene @param {import("../../net/protocol.js").News} news @param {number} told
 */
function feedLine(scene, { kind, seat, other, count, rule }, told) {
  const { maybe } = wordsOf(scene.game);
  const [name, second] = [seat, other].map((who) =>
    typeof who === "number" ? playerThen(scene, who, { told }).name : "",
  );
  const values = { name, other: second, count, rule };
  return (!count && maybe(`news_${kind}_free`, values)) || maybe(`news_${kind}`, values);
}

/** @param {Session} session @param {string} [rule] */
export function showRules(session, rule) {
  const { game } = sceneOf(session);
  whenLoaded(import("../rulebook/panel.js"), ({ openRulebook }) =>
    openRulebook({ game, rule, room: session, banner: whileReading(session) }),
  );
}
