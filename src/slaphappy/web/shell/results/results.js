/** After a game: who won, the evening so far, the best moments, and what next. */

import { avatar, ranking } from "../../kit/avatar.js";
import { confetti } from "../../kit/confetti.js";
import { h } from "../../kit/dom.js";
import { download } from "../../kit/download.js";
import { button } from "../../kit/fields.js";
import { icon } from "../../kit/icons.js";
import { art, GAMES, infoOf } from "../../kit/site.js";
import { toast } from "../../kit/toast.js";
import { t, wordsOf } from "../../kit/words.js";
import { askRooms } from "../../net/api.js";
import { whenLoaded } from "../../net/parts.js";
import { hostName, playerAt } from "../../net/scene.js";
import { ladder } from "../lobby/characters.js";
import { headStartOffer } from "../lobby/head_starts.js";
import { configure } from "../lobby/options.js";
import { nextPack } from "../lobby/packs.js";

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
  return { scene, game, winner, headline, standings: scores.sort((a, b) => b.count - a.count) };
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
    ),
    h(
      "div.results-scores.stack",
      !tv && [nextPack(scene), ladder(scene)],
      ranking(t("this_game"), story.standings),
      evening(scene),
      headStartOffer(scene),
    ),
    h("div.results-recap.stack", game.recap?.(scene, tv), !tv && keepsakes(story)),
  );
  return [
    h("div.scroller", { tabindex: 0, role: "region", "aria-label": t("results") }, page),
    !tv && h("div.dock", whatNext(scene)),
    story.winner && confetti(),
  ];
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
  function saveRecord() {
    askRooms(`/${session.code}/records/${play?.number}`, { token: session.token }).then(
      (record) => download(new Blob([JSON.stringify(record)], { type: "application/json" }), `${name}.json`),
      (refusal) => toast(refusal.message, { bad: true }),
    );
  }
  return h(
    "div.row.keepsakes",
    h("button.button", { onclick: savePicture }, icon("download"), t("save_picture")),
    h("button.button", { onclick: saveRecord }, icon("download"), t("save_record")),
  );
}

/** @param {Scene} scene */
function whatNext(scene) {
  const { session, table } = scene;
  if (!scene.isHost) return h("p", t("host_chooses", { name: hostName(scene) }));
  const other = GAMES[(GAMES.indexOf(infoOf(scene.game)) + 1) % GAMES.length];
  const toLobby = () => session.act({ t: "to_lobby" });
  const rematch = () => session.act({ t: "start", after: table.games_begun });
  const playOther = async () => (await toLobby()) && configure(session, { game: other.slug });
  return [
    button(t("rematch"), rematch, "button.go.big.rematch"),
    GAMES.length > 1 && button(t("play_other", { game: other.title }), playOther, "button.primary.next"),
    button(t("lobby"), toLobby, "button.next"),
  ];
}
