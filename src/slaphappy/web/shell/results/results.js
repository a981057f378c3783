/** After a game: who won, the evening so far, the best moments, and what next. */

import { avatar, nameTag } from "../../kit/avatar.js";
import { confetti } from "../../kit/confetti.js";
import { h } from "../../kit/dom.js";
import { download } from "../../kit/download.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../kit/text/results.js";
import { CRAP, SLAP, titleOf } from "../../kit/themes.js";
import { toast } from "../../kit/toast.js";
import { act, whenLoaded } from "../../net/act.js";
import { askRooms } from "../../net/api.js";
import { hostName } from "../../net/scene.js";
import { configure } from "../lobby/options.js";
import { CHART, storyOf } from "./story.js";

/**
 * @import { Scene } from "../../net/scene.js"
 * @import { Person } from "../../kit/avatar.js"
 * @import { Story } from "./story.js"
 */

const PAIRS_ON_TV = 2;
const PAIRS_STAY_MS = 8000;

/**
 * @param {Scene} scene
 * @param {boolean} tv
 */
export function results(scene, tv) {
  const story = storyOf(scene);
  const page = h(
    "div.results",
    null,
    h(
      "div.results-hero",
      null,
      story.winner &&
        h(
          "div.results-cup",
          null,
          avatar(story.winner),
          h("img", { src: "/static/kit/art/trophy.svg", alt: "" }),
        ),
      h("h2.shout", null, story.headline),
    ),
    h("div.results-scores.stack", null, ranking(t("this_game"), story.standings), evening(scene)),
    h(
      "div.results-recap.stack",
      null,
      story.slaps ? slaps(story.slaps) : pairs(story.pairs, tv),
      !tv && keepsakes(scene, story),
    ),
  );
  return [
    h("div.scroller", { tabindex: 0, role: "region", "aria-label": t("results") }, page),
    !tv && h("div.dock", null, whatNext(scene, story)),
    story.winner && confetti(),
  ];
}

/**
 * @param {string} title
 * @param {{player: Person, text: string}[]} rows
 */
function ranking(title, rows) {
  const items = rows.map(({ player, text }) =>
    h("li", null, avatar(player), nameTag(player), h("b", null, text)),
  );
  return h("section.panel", null, h("h3", null, title), h("ol.ranking", null, items));
}

/** @param {Scene} scene */
function evening({ table }) {
  const rows = table.members
    .filter(({ wins }) => wins)
    .sort((a, b) => (b.wins ?? 0) - (a.wins ?? 0))
    .map((player) => ({ player, text: t("games_won", { count: player.wins }) }));
  return table.games_begun > 1 && rows.length > 0 && ranking(t("tonight"), rows);
}

/**
 * @param {Story["pairs"]} all
 * @param {boolean} tv It cannot be scrolled, so the pairs take turns.
 */
function pairs(all, tv) {
  if (!all.length) return null;
  const from =
    (Math.floor(performance.now() / PAIRS_STAY_MS) % Math.ceil(all.length / PAIRS_ON_TV)) * PAIRS_ON_TV;
  const items = (tv ? all.slice(from, from + PAIRS_ON_TV) : all).map(
    ({ situation, reaction, player, honour }) =>
      h(
        "li",
        { key: situation },
        h("p.situation", { dir: "auto" }, situation),
        h("p.reaction", { dir: "auto" }, reaction),
        h("p.pair-credit", null, avatar(player), nameTag(player), honour && h("span.badge", null, honour)),
      ),
  );
  return [h("h3.shout", null, t("best_moments")), h("ul.pairs", null, items)];
}

/** @param {NonNullable<Story["slaps"]>} story */
function slaps({ bands, fastest, totals }) {
  const chart = h(
    "svg.chart",
    { viewBox: `0 0 ${CHART.width} ${CHART.height}`, role: "img", "aria-label": t("chart_described") },
    bands.map(({ colour, path }) => h("path", { d: path, fill: colour })),
    bands.map(({ face }) => h("image", face)),
  );
  const rows = fastest.map(({ player, time, pattern }) => ({ player, text: t("slap", { pattern, time }) }));
  return [
    bands.length > 0 && h("section.panel", null, h("h3", null, t("chart")), chart, h("small", null, totals)),
    rows.length > 0 && ranking(t("fastest"), rows),
  ];
}

/**
 * @param {Scene} scene
 * @param {Story} story
 */
function keepsakes({ session }, story) {
  const name = `${story.game}-${session.code}-${story.number}`;
  function savePicture() {
    whenLoaded(import("./picture.js"), async ({ paint }) => download(await paint(story), `${name}.png`));
  }
  function saveRecord() {
    askRooms(`/${session.code}/records/${story.number}`, { token: session.token }).then(
      (record) => download(new Blob([JSON.stringify(record)], { type: "application/json" }), `${name}.json`),
      (refusal) => toast(refusal.message, { bad: true }),
    );
  }
  return h(
    "div.row.keepsakes",
    null,
    h("button.button", { type: "button", onclick: savePicture }, icon("download"), t("save_picture")),
    h("button.button", { type: "button", onclick: saveRecord }, icon("download"), t("save_record")),
  );
}

/**
 * @param {Scene} scene
 * @param {Story} story
 */
function whatNext(scene, { game }) {
  const { session, table } = scene;
  if (!scene.isHost) return h("p", null, t("host_chooses", { name: hostName(scene) }));
  const other = game === SLAP ? CRAP : SLAP;
  const toLobby = () => act(session, { t: "to_lobby" });
  const rematch = () => act(session, { t: "start", after: table.games_begun });
  const playOther = async () => (await toLobby()) && configure(session, { game: other });
  return [
    h("button.button.go.big.rematch", { type: "button", onclick: rematch }, t("rematch")),
    h(
      "button.button.primary.next",
      { type: "button", onclick: playOther },
      t("play_other", { game: titleOf(other) }),
    ),
    h("button.button.next", { type: "button", onclick: toLobby }, t("lobby")),
  ];
}
