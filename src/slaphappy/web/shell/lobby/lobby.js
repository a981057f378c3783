/** Before a game: the invitation, the seats, the choice of game and the button that starts it. */

import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { toggle } from "../../kit/fields.js";
import { icon } from "../../kit/icons.js";
import { recall, remember } from "../../kit/memory.js";
import { t as inviteText } from "../../kit/text/invite.js";
import { t } from "../../kit/text/lobby.js";
import { listOf } from "../../kit/text/shell.js";
import { GAMES, SLAP, titleArt } from "../../kit/themes.js";
import { act, whenLoaded } from "../../net/act.js";
import { hostName, seated } from "../../net/scene.js";
import { openHowTo } from "../room/how_to.js";
import { inviteOf, openHelp, openTvLink, ticket } from "./invite.js";
import { configure, HOUSE_RULES, openOptions } from "./options.js";
import { openSharing, seats } from "./seats.js";

/**
 * @import { Session } from "../../net/session.js"
 * @import { Scene } from "../../net/scene.js"
 */

const LONELY_AFTER_MS = 30_000;

/** @type {WeakMap<Session, number>} */
const openedAt = new WeakMap();

/** @param {Scene} scene */
export function lobby(scene) {
  return [
    h("div.scroller", null, h("div.lobby", null, invitation(scene), seats(scene), gamePanel(scene))),
    h("div.dock", null, starter(scene)),
  ];
}

/**
 * Someone who chose "one shared screen" at home is asked at once who else is there.
 *
 * @param {Scene} scene
 */
export function offerSharing({ session }) {
  if (recall("sharing") !== session.code) return;
  remember("sharing", "");
  openSharing(session);
}

/** @param {Scene} scene */
function invitation({ session, table, isHost }) {
  const since = openedAt.get(session) ?? performance.now();
  openedAt.set(session, since);
  const alone = table.members.filter(({ kind }) => kind === "person").length === 1;
  const stuck = alone && (inviteOf(session)?.local_only || performance.now() - since > LONELY_AFTER_MS);
  return h(
    "section.panel.lobby-invite",
    null,
    ticket(session),
    isHost &&
      h(
        "div.ticket-links",
        null,
        h("button.link", { type: "button", onclick: () => openTvLink(session) }, inviteText("tv")),
        h(
          "button.link",
          { type: "button", class: stuck && "stuck", onclick: () => openHelp(session) },
          stuck ? t("nobody_yet") : inviteText("help"),
        ),
      ),
  );
}

/** @param {Scene} scene */
function gamePanel(scene) {
  const { session, table, isHost } = scene;
  /** @type {(label: string, onclick: () => void) => import("../../kit/dom.js").Sketch} */
  const button = (label, onclick) => h("button.button", { key: label, type: "button", onclick }, label);
  /** @param {"decks" | "cards"} tab */
  const decks = (tab) =>
    whenLoaded(import("../decks/panel.js"), ({ openDecks }) => openDecks({ session, tab }));
  const picks = GAMES.map((game) =>
    h(
      "button.game-pick",
      {
        type: "button",
        "data-game": game,
        "aria-pressed": game === table.game,
        onclick: () => configure(session, { game }),
      },
      titleArt(game),
    ),
  );
  return h(
    "section.lobby-game.stack",
    null,
    isHost
      ? h("div.game-picks", { role: "group", "aria-label": t("game") }, picks)
      : h("div.game-chosen", null, titleArt(table.game)),
    summary(scene),
    isHost && advice(scene),
    h(
      "div.row",
      null,
      isHost && button(t("options"), () => openOptions(session)),
      button(t("how_to"), () => openHowTo(table.game)),
      table.game === SLAP
        ? button(t("practice"), () => practise(session))
        : [
            isHost && button(t("decks"), () => decks("decks")),
            button(t("write_cards"), () => decks("cards")),
          ],
    ),
  );
}

/**
 * The settings at a glance, leaving out those that are as usual.
 *
 * @param {Scene} scene
 */
export function summary(scene) {
  const { table } = scene;
  const { options } = table;
  const added = table.members.reduce((sum, member) => sum + (member.cards_added ?? 0), 0);
  const first = seated(scene).find(({ id }) => id === table.first);
  const ofGame =
    table.game === SLAP
      ? [
          table.pace !== "normal" && t(table.pace),
          table.clock_minutes && t("clock_set", { count: table.clock_minutes }),
          options.wrong_slap !== "bury" && t.maybe(`${options.wrong_slap}_set`),
        ]
      : [
          options.target && t("target_set", { count: options.target }),
          table.timer_seconds && t("timer_set", { count: table.timer_seconds }),
          table.seats.length === 2 && t("with_mock_hand"),
          ...HOUSE_RULES.map((rule) => options[rule] && t(rule)),
          table.decks.length && listOf(table.decks.map(({ name }) => name)),
          t("cards", { count: table.deck_size }),
          added && t("cards_added", { count: added }),
        ];
  const facts = [
    t("estimate", { count: table.estimate_minutes }),
    ...ofGame,
    first && t("starts", { name: first.name }),
    table.locked && t("locked"),
    table.has_password && t("password"),
  ];
  return h(
    "ul.facts",
    null,
    facts.map((fact) => (fact ? h("li", { key: fact }, fact) : null)),
  );
}

/** @param {Scene} scene */
function advice({ session, table }) {
  const count = table.advised_clock_minutes;
  if (count && !table.clock_minutes) {
    const set = () => configure(session, { clock_minutes: count });
    return h(
      "div.panel.stack",
      null,
      h("b", null, t("long_game")),
      h("button.button.primary", { type: "button", onclick: set }, t("set_clock", { count })),
    );
  }
  if (!table.cards_missing) return null;
  const hint = t("cards_missing", { count: table.cards_missing });
  if (!table.decks.length) return h("p.panel", null, h("b", null, hint), " ", t("own_deck_short"));
  return h(
    "div.panel",
    null,
    toggle({ label: t("top_up"), hint, on: table.top_up, set: (top_up) => configure(session, { top_up }) }),
  );
}

/** @param {Session} session */
function practise(session) {
  whenLoaded(import(`../../games/${SLAP}/practice.js`), ({ createPractice }) => {
    const card = createPractice({ session });
    openDialog({ title: t("practice"), body: () => card });
  });
}

/** @param {Scene} scene */
function starter(scene) {
  const { session, table, isHost } = scene;
  if (!isHost) return h("p", null, t("host_starts", { name: hostName(scene) }));
  const few = table.seats.length < 2;
  const start = () => act(session, { t: "start", after: table.games_begun });
  return h(
    "button.button.go.big",
    { type: "button", disabled: few, onclick: start },
    few ? t("needs_two") : [icon("play"), t("start")],
  );
}
