/** Before a game: the invitation, the seats, the choice of game and the button that starts it. */

import { openDialog } from "../../kit/dialog.js";
import { h, hasCome } from "../../kit/dom.js";
import { button, toggle } from "../../kit/fields.js";
import { icon } from "../../kit/icons.js";
import { isIos } from "../../kit/ios.js";
import { recall, remember } from "../../kit/memory.js";
import { GAMES, infoOf, titleArt } from "../../kit/site.js";
import { listOf, t, wordsOf } from "../../kit/words.js";
import { gamePart, whenLoaded } from "../../net/parts.js";
import { hostName, seated } from "../../net/scene.js";
import { lastGameButton } from "../room/last_game.js";
import { ladder } from "./characters.js";
import { headStartOffer } from "./head_starts.js";
import { openHowTo } from "./how_to.js";
import { inviteOf, openHelp, openTvLink, ticket } from "./invite.js";
import { configure, openOptions, optionFacts } from "./options.js";
import { nextPack } from "./packs.js";
import { openSharing, seats } from "./seats.js";
import { startButton } from "./start.js";
import { iosTips } from "./trouble.js";
import { cardsWaiting, guestsCards, openWritten } from "./written.js";

/** @import { Scene } from "../../net/scene.js" */

const LONELY_AFTER_MS = 30_000;

/** @param {Scene} scene */
export function lobby(scene) {
  return [
    h("div.scroller", h("div.lobby", invitation(scene), seats(scene), gamePanel(scene))),
    h("div.dock", scene.isHost && hostChoices(scene), starter(scene)),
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

/** These stay in view however many people have come. @param {Scene} scene */
function hostChoices(scene) {
  const { session, table } = scene;
  return h(
    "div.dock-choices",
    toggle({
      label: t("family"),
      on: Boolean(table.family),
      set: (family) => configure(session, { family }),
    }),
    button(t("options"), () => openOptions(session)),
    cardsWaiting(table) > 0 &&
      button(
        t("cards_to_approve", { count: cardsWaiting(table) }),
        () => openWritten(session),
        "button.primary",
      ),
  );
}

/** @param {Scene} scene */
function invitation({ session, table, isHost }) {
  const alone = table.members.filter(({ kind }) => kind === "person").length === 1;
  const { local_only, firewall } = inviteOf(session) ?? {};
  const waited = hasCome(session.openedAt + LONELY_AFTER_MS - performance.now());
  const stuck = firewall && waited ? "unreached" : alone && (local_only || waited) && "nobody_yet";
  return h(
    "section.panel.lobby-invite",
    ticket(session),
    isHost &&
      h(
        "div.ticket-links",
        button(t("invite_tv"), () => openTvLink(session), "link"),
        h("button.link", { class: stuck && "stuck", onclick: () => openHelp(session) }, t(stuck || "help")),
      ),
    isIos && h("div.ticket-links", iosTips()),
  );
}

/** @param {Scene} scene */
function gamePanel(scene) {
  const { session, table, isHost } = scene;
  // Most games have a how-to, so its button does not wait for the game's code and then push others aside.
  const { howTo, practice } = gamePart(table.game).get() ?? { howTo: true, practice: null };
  /** @param {"decks" | "cards"} tab */
  const decks = (tab) =>
    whenLoaded(import("../decks/panel.js"), ({ openDecks }) => openDecks({ session, tab }));
  const picks = GAMES.map(({ slug: game }) =>
    h(
      "button.game-pick",
      { "data-game": game, "aria-pressed": game === table.game, onclick: () => configure(session, { game }) },
      titleArt(game),
    ),
  );
  return h(
    "section.lobby-game.stack",
    isHost
      ? h("div.game-picks", { role: "group", "aria-label": t("game") }, picks)
      : h("div.game-chosen", titleArt(table.game)),
    summary(scene),
    isHost && advice(scene),
    nextPack(scene),
    headStartOffer(scene),
    h(
      "div.row",
      lastGameButton(scene),
      howTo && button(t("how_to"), () => openHowTo(scene)),
      practice &&
        button(t("practice"), () => openDialog({ title: t("practice"), body: () => practice(session) })),
      infoOf(table.game).decks && [
        isHost && button(t("decks"), () => decks("decks")),
        button(t("write_cards"), () => decks("cards")),
        isHost && guestsCards(scene).length > 0 && button(t("guests_cards"), () => openWritten(session)),
      ],
    ),
    ladder(scene),
  );
}

/**
 * The settings at a glance, leaving out those that are as usual.
 *
 * @param {Scene} scene
 */
export function summary(scene) {
  const { table } = scene;
  const { race, decks } = infoOf(table.game);
  const added = table.members.reduce((sum, member) => sum + (member.cards_added ?? 0), 0);
  const first = seated(scene).find(({ id }) => id === table.first);
  const facts = [
    t("estimate", { count: table.estimate_minutes }),
    table.family && t("family_room"),
    race && table.pace !== "normal" && t(table.pace),
    race && table.clock_minutes && t("clock_set", { count: table.clock_minutes }),
    !race && table.timer_seconds && t("timer_set", { count: table.timer_seconds }),
    ...optionFacts(table),
    ...(gamePart(table.game).get()?.facts?.(scene) ?? []),
    decks && listOf(table.decks.map(({ name }) => name)),
    decks && t("cards", { count: table.deck_size }),
    decks && added && t("cards_added", { count: added }),
    decks && cardsWaiting(table) && t("cards_waiting", { count: cardsWaiting(table) }),
    first && t("starts", { name: first.name }),
    table.locked && t("locked"),
    table.has_password && t("password"),
  ];
  return h(
    "ul.facts",
    facts.map((fact) => (fact ? h("li", { key: fact }, fact) : null)),
  );
}

/** @param {Scene} scene */
function advice({ session, table }) {
  if (!table.cards_missing) return null;
  const hint = t("cards_missing", { count: table.cards_missing });
  if (!table.decks.length)
    return h("p.panel", h("b", hint), " ", wordsOf(table.game).maybe("own_deck_short"));
  return h(
    "div.panel",
    toggle({ label: t("top_up"), hint, on: table.top_up, set: (top_up) => configure(session, { top_up }) }),
  );
}

/** @param {Scene} scene */
function starter(scene) {
  if (scene.isHost) return startButton(scene, [icon("play"), t("start")]);
  const plays = scene.table.seats.includes(scene.me.id);
  return h("p", t(plays ? "host_starts" : "host_starts_watching", { name: hostName(scene) }));
}
