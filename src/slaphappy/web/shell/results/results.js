/** After a game: who won, the evening so far, the best moments, and what next. */

import { avatar, ranking } from "../../kit/avatar.js";
import { confetti } from "../../kit/confetti.js";
import { h } from "../../kit/dom.js";
import { download } from "../../kit/download.js";
import { button } from "../../kit/fields.js";
import { icon } from "../../kit/icons.js";
import { art, GAMES, infoOf } from "../../kit/site.js";
import { t, wordsOf } from "../../kit/words.js";
import { whenLoaded } from "../../net/parts.js";
import { hostName, memberOf, playerAt } from "../../net/scene.js";
import { fastestHand } from "../crowd/glory.js";
import { ladder } from "../lobby/characters.js";
import { headStartOffer } from "../lobby/head_starts.js";
import { configure } from "../lobby/options.js";
import { nextPack } from "../lobby/packs.js";
import { startButton } from "../lobby/start.js";
import { bestMoments } from "./jokes.js";
import { saveRecord } from "./record.js";

/**
 * @import { Scene } from "../../net/scene.js"
 * @import { Game } from "../../plugin.js"
 * @typedef {ReturnType<typeof storyOf>} Story
 */

/** A finished game as the page and the picture both tell it. @param {Scene} scene @param {Game} game */
function storyOf(scene, game) {
  const { view, result } = scene.play ?? {};
  const winner = typeof result?.winner === "number" ? playerAt(scene, result.winner) : null;
  const scores = (game.scores?.(view) ?? []).map((count, seat) => ({
    count,
    text: wordsOf(scene.game)("score", { count }),
    player: playerAt(scene, seat),
  }));
  const headline = !winner
    ? t("no_winner")
    : game.headline?.(scene) || t("results_wins", { name: winner.name });
  const ending = !winner && t("ended", { name: result?.ended_by || t("the_host") });
  return { scene, game, winner, headline, ending, standings: scores.sort((a, b) => b.count - a.count) };
}

/** @param {Scene} scene @param {Game} game @param {boolean} tv */
export function results(scene, game, tv) {
  const story = storyOf(scene, game);
  const page = h(
    "div.results",
    h(
      "div.results-hero",
      story.winner && h("div.results-cup", avatar(story.winner), h("img", { src: art("trophy"), alt: "" })),
      h("h2.shout", story.headline),
      story.ending && h("p", story.ending),
    ),
    h(
      "div.results-scores.stack",
      !tv && [nextPack(scene), ladder(scene)],
      ranking(t("this_game"), story.standings),
      !tv && [ownTimes(scene), fastestHand(scene)],
      !tv && evening(scene),
      headStartOffer(scene),
    ),
    h(
      "div.results-recap.stack",
      bestMoments(scene.play?.result?.moments ?? [], tv),
      game.recap?.(scene, tv),
      tv ? evening(scene) : keepsakes(story),
    ),
  );
  return [
    h("div.scroller", { tabindex: 0, role: "region", "aria-label": t("results") }, page),
    !tv && h("div.dock", { "data-weighty": true }, whatNext(scene)),
    story.winner && confetti(),
  ];
}

/** The same in a dialog, once the table has moved on. @param {Scene} scene @param {Game} game */
export function lookBack(scene, game) {
  const story = storyOf(scene, game);
  return [
    h("h3", story.headline),
    story.ending && h("p", story.ending),
    ranking(t("this_game"), story.standings),
    ownTimes(scene),
    h(
      "div.stack",
      bestMoments(scene.play?.result?.moments ?? [], false),
      game.recap?.(scene, false),
      keepsakes(story),
    ),
  ];
}

/** The slaps of the people at this screen, whether they won or not. @param {Scene} scene */
function ownTimes(scene) {
  const rows = (scene.play?.result?.times ?? []).flatMap(({ member, best, usual }) => {
    const player = memberOf(scene, member);
    const text = t("slap_times", { best: Math.round(best), usual: Math.round(usual) });
    return player?.device === scene.me.id ? [{ player, text }] : [];
  });
  return ranking(t("own_slaps"), rows);
}

/** @param {Scene} scene */
function evening({ table }) {
  const rows = table.members
    .filter(({ wins }) => wins)
    .sort((a, b) => (b.wins ?? 0) - (a.wins ?? 0))
    .map((player) => ({ player, text: t("wins", { count: player.wins }) }));
  return table.games_begun > 1 && ranking(t("tonight"), rows);
}

/** @param {Story} story */
function keepsakes(story) {
  const { session, game, play } = story.scene;
  const name = `${game}-${session.code}-${play?.number}`;
  function savePicture() {
    whenLoaded(import("./picture.js"), async ({ paint }) => download(await paint(story), `${name}.png`));
  }
  const showHistory = () =>
    whenLoaded(import("../history/history.js"), ({ openHistory }) => openHistory(session));
  return h(
    "div.row.keepsakes",
    h("button.button", { onclick: savePicture }, icon("download"), t("save_picture")),
    h(
      "button.button",
      { onclick: () => saveRecord(session, play?.number ?? 0, game) },
      icon("download"),
      t("save_record"),
    ),
    button(t("history"), showHistory),
  );
}

/** @param {Scene} scene */
function whatNext(scene) {
  const { session } = scene;
  if (!scene.isHost) return h("p", t("host_chooses", { name: hostName(scene) }));
  const other = GAMES[(GAMES.indexOf(infoOf(scene.game)) + 1) % GAMES.length];
  const toLobby = () => session.act({ t: "to_lobby" });
  const playOther = async () => (await toLobby()) && configure(session, { game: other.slug });
  return [
    startButton(scene, t("rematch"), "rematch"),
    GAMES.length > 1 && button(t("play_other", { game: other.title }), playOther, "button.primary.next"),
    button(t("lobby"), toLobby, "button.next"),
  ];
}
