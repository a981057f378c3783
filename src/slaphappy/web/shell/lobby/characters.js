/** The bots who are somebody: seating them, and the ladder of them that a lone player climbs in a race. */

import { avatar } from "../../kit/avatar.js";
import { h } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { icon } from "../../kit/icons.js";
import { recall, remember } from "../../kit/memory.js";
import { infoOf } from "../../kit/site.js";
import { t, wordsOf } from "../../kit/words.js";
import { memberOf, seated } from "../../net/scene.js";

/**
 * @import { AddBot, MemberView } from "../../net/protocol.js"
 * @import { Scene } from "../../net/scene.js"
 */

/** @param {string} game */
const castOf = (game) => infoOf(game).characters ?? [];

/** @param {string} character */
const nameOf = (character) => t.maybe(`character_${character}`);

/** @param {string} character */
const faceOf = (character) => avatar({ name: "", look: 10, character });

/** How many rungs this browser's owner has climbed. @param {string} game */
const climbed = (game) => Number(recall(`ladder:${game}`)) || 0;

/** @param {Scene} scene @param {string | undefined} character */
function seat({ session }, character) {
  return session.act({ t: "add_bot", character: /** @type {AddBot["character"]} */ (character) });
}

/** The first character who is not here yet, from the ladder's next rung on. Then plain robots. @param {Scene} scene */
export function addBot(scene) {
  const { game, members } = scene.table;
  const cast = [...castOf(game).slice(climbed(game)), ...castOf(game)];
  return seat(
    scene,
    cast.find((one) => !members.some(({ character }) => character === one)),
  );
}

/**
 * What a bot is like, and for the host the others who could take its place.
 *
 * @param {Scene} scene
 * @param {MemberView} bot
 * @param {() => void} close
 */
export function aboutBot(scene, bot, close) {
  const { session, table, isHost, running, game } = scene;
  const about = (/** @type {unknown} */ character) => wordsOf(game).maybe(`about_${character}`);
  const others = castOf(game).filter((one) => !table.members.some(({ character }) => character === one));
  /** @param {string} character */
  async function swap(character) {
    close();
    if (await session.act({ t: "remove", member: bot.id })) seat(scene, character);
  }
  const row = (/** @type {string} */ one) =>
    h(
      "li",
      h(
        "button.person-row.character",
        { onclick: () => swap(one) },
        faceOf(one),
        h("span", h("b", nameOf(one)), h("small", about(one))),
      ),
    );
  return [
    about(bot.character) && h("p.character-about", about(bot.character)),
    isHost && !running && others.length > 0 && [h("h3", t("swap_bot")), h("ul.people", others.map(row))],
  ];
}

/** Keep what a finished game adds to the ladder and the personal best. Doing so twice changes nothing. @param {Scene} scene */
function keepProgress(scene) {
  const { game, play, table, me, self, session } = scene;
  if (!play?.result) return;
  const mine = play.result.times?.find(({ member }) => member === me.id);
  const [best] = recall(`best:${game}`).split(" ");
  if (mine && !(Number(best || Infinity) <= Math.round(mine.best)))
    remember(`best:${game}`, `${Math.round(mine.best)} ${session.code}/${play.number}`);

  const [winner, rival] = play.result.winner === 1 ? [...table.players].reverse() : table.players;
  const won = typeof play.result.winner === "number" && table.players.length === 2 && winner.member === me.id;
  const fair = !self?.head_start && memberOf(scene, rival?.member)?.level !== "easy";
  if (won && fair && rival.character && rival.character === castOf(game)[climbed(game)])
    remember(`ladder:${game}`, String(climbed(game) + 1));
}

/** @param {Scene} scene @param {string} character */
async function challenge(scene, character) {
  const { session, table, me, self } = scene;
  for (const { id } of seated(scene))
    if (id !== me.id && !(await session.act({ t: "remove", member: id }))) return;
  if (self?.head_start) await session.act({ t: "adjust", member: me.id, head_start: 0 });
  if (await seat(scene, character)) await session.act({ t: "start", after: table.games_begun });
}

/** A challenge takes several commands, which a second tap must not begin again. */
let challenging = false;

/** For someone who is alone at a race's table, in the lobby and after a game. @param {Scene} scene */
export function ladder(scene) {
  const { game, table, isHost, me, play, session } = scene;
  const cast = castOf(game);
  if (!infoOf(game).race || !cast.length) return null;
  keepProgress(scene);
  const alone = table.members.every(({ id, kind }) => id === me.id || kind !== "person");
  if (!alone || !isHost || !table.seats.includes(me.id)) return null;

  const done = climbed(game);
  const next = cast[Math.min(done, cast.length - 1)];
  const [best, setIn] = recall(`best:${game}`).split(" ");
  const rungs = cast.map((one, rung) =>
    h(
      "li",
      { class: rung > done && "locked", "aria-current": rung === done && "step" },
      faceOf(one),
      h("b", nameOf(one)),
      rung < done &&
        h("span.ladder-beaten", { role: "img", "aria-label": t("ladder_beaten") }, icon("check")),
    ),
  );
  async function go() {
    if (challenging) return;
    challenging = true;
    await challenge(scene, next);
    challenging = false;
  }
  return h(
    "section.panel.stack.ladder",
    h("h3", t("ladder")),
    h("ol", rungs),
    h("p", done < cast.length ? wordsOf(game).maybe(`about_${next}`) : t("ladder_top")),
    button(t("ladder_challenge", { name: nameOf(next) }), go, "button.primary"),
    best &&
      h("b", t(setIn === `${session.code}/${play?.number}` ? "best_new" : "best", { ms: Number(best) })),
  );
}
