/** A table's past: a page of its own, or a dialog for those who are at the table and must stay connected. */

import { avatar, nameTag } from "../../kit/avatar.js";
import { confirmFirst, openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { iconButton } from "../../kit/icons.js";
import { address, art, infoOf, showTheme } from "../../kit/site.js";
import { loadStyle } from "../../kit/styles.js";
import { language, listOf, t, wordsOf } from "../../kit/words.js";
import { Attempt, askRooms, call, Refused } from "../../net/api.js";
import { go } from "../home/navigation.js";
import { dateOf, forgetTable } from "../home/tables.js";
import { jokeCards } from "../results/jokes.js";
import { saveRecord } from "../results/record.js";
import { saveDeck, saveJokesPicture } from "./keepsakes.js";

/** @import { History, PastGameView, PersonView } from "../../net/protocol.js" */

const JOKES_UNFOLDED = 5;

const styled = () =>
  Promise.all(["results/results", "history/history"].map((name) => loadStyle(`shell/${name}.css`)));

/** @param {string} code @param {string} token */
export async function historyPage(code, token) {
  await styled();
  const past = new Past(code, token);
  showTheme("", t("history_of", { code }));
  return () => [
    h(
      "header.masthead",
      h("a", { href: address("") }, h("img", { src: art("logo"), alt: t("home") })),
      !past.gone && h("a.link", { href: address(`r/${code}`) }, t("back_to", { code })),
    ),
    h("main.page.history-page", h("h1.shout", t("history_of", { code })), h("div.panel", past.draw("h2"))),
  ];
}

/** @param {{code: string, token: string}} seat */
export async function openHistory({ code, token }) {
  await styled();
  const past = new Past(code, token);
  openDialog({ title: t("history_of", { code }), wide: true, body: () => past.draw("h3") });
}

class Past {
  /** @param {string} code @param {string} token */
  constructor(code, token) {
    this.seat = { code, token };
    /** @type {History | null} */
    this.history = null;
    this.gone = false;
    /** The saved deck's id. */
    this.deck = "";
    this.loading = new Attempt();
    this.saving = new Attempt();
    this.deleting = new Attempt();
    this.load();
  }

  load() {
    const { code, token } = this.seat;
    this.loading.run(async () => {
      try {
        this.history = await askRooms(`/${code}/history?lang=${language()}`, { token });
      } catch (error) {
        this.gone = error instanceof Refused && ["no_room", "unknown_token"].includes(error.code);
        if (this.gone) forgetTable(code);
        throw error;
      }
    });
  }

  /** @param {"h2" | "h3"} heading */
  draw(heading) {
    const { history, loading } = this;
    if (!history) {
      if (!loading.problem) return h("p", { role: "status" }, t("room_loading"));
      return h("div.stack", loading.alert(), !this.gone && button(t("try_again"), () => this.load()));
    }
    /** @param {string} title @param {import("../../kit/dom.js").Child} content */
    const section = (title, content) => h("section.stack", h(heading, title), content);
    return h(
      "div.history",
      !history.games_over && h("p", t("history_empty")),
      history.people.length > 0 && section(t("people"), h("ol.history-rows", history.people.map(person))),
      history.jokes.length > 0 && section(t("history_jokes"), this.jokes(history)),
      history.games_over > 0 && section(t("history_games"), this.games(history)),
      h(
        "section.stack",
        h("small", t("history_kept", { count: history.kept_days })),
        history.may_delete && button(t("history_delete"), () => this.remove(), "button.danger"),
        this.deleting.alert(),
      ),
    );
  }

  /** @param {History} history */
  jokes(history) {
    const { code, jokes } = history;
    const asDeck = () =>
      this.saving.run(async () => {
        this.deck = await saveDeck(t("history_deck_name", { code }), history);
      });
    const more = jokes.slice(JOKES_UNFOLDED);
    return [
      h(
        "div.row",
        this.deck
          ? h(
              "a.button.go",
              { href: address(`decks/${this.deck}`), target: "_blank" },
              t("history_deck_saved"),
            )
          : button(t("history_save_deck"), asDeck),
        button(t("save_picture"), () => saveJokesPicture(code, jokes)),
      ),
      this.saving.alert(),
      jokeCards(jokes.slice(0, JOKES_UNFOLDED)),
      more.length > 0 &&
        h("details", h("summary.link", t("history_more_jokes", { count: more.length })), jokeCards(more)),
    ];
  }

  /** The oldest of a long past have only their records. @param {History} history */
  games({ games, games_over }) {
    const rows = Array.from({ length: games_over }, (_, at) => {
      const [number, game] = [games_over - at, games[at]];
      const onclick = () => saveRecord(this.seat, number, game?.game);
      return h(
        "li",
        { key: number },
        h("div", game ? summary(game) : h("b", t("history_game", { number }))),
        iconButton("download", t("history_record", { number }), { onclick }),
      );
    });
    return h("ol.history-rows", rows);
  }

  async remove() {
    const { code, token } = this.seat;
    const question = {
      title: t("history_delete_title"),
      text: t("history_delete_text"),
      yes: t("history_delete"),
    };
    if (!(await confirmFirst(question))) return;
    this.deleting.run(async () => {
      await call("DELETE", `api/rooms/${code}`, { token });
      forgetTable(code);
      go("");
    });
  }
}

/** @param {PersonView} one */
function person(one) {
  const { games, wins, times } = one;
  return h(
    "li",
    { key: one.member },
    avatar(one),
    h(
      "div",
      nameTag(one),
      h("small", t("history_played", { count: games })),
      times && h("small", t("slap_times", { best: Math.round(times.best), usual: Math.round(times.usual) })),
    ),
    h("b.history-wins", t("wins", { count: wins })),
  );
}

/** @param {PastGameView} past */
function summary({ game, winner, ended_at, minutes, players }) {
  const outcome =
    winner === null ? t("history_no_winner") : t("history_won", { name: winner || wordsOf(game)("dealer") });
  return [
    h("b", outcome),
    h("small", [infoOf(game)?.title ?? game, dateOf(ended_at), t("minutes", { count: minutes })].join(" · ")),
    h("small", listOf(players)),
  ];
}
