import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { button, form, textField } from "../../kit/fields.js";
import { languagePicker } from "../../kit/languages.js";
import { recall, remember, tokenKey } from "../../kit/memory.js";
import { address, art, GAMES, infoOf, showTheme, titleArt } from "../../kit/site.js";
import { t, wordsOf } from "../../kit/words.js";
import { Attempt, askRooms, Refused } from "../../net/api.js";
import { enter, nameField, passwordField } from "./forms.js";
import { go } from "./navigation.js";
import { yourTables } from "./tables.js";

export function homePage() {
  const attempt = new Attempt();
  showTheme("", t("product"));
  /** @param {Record<string, string>} typed */
  const join = (typed) =>
    attempt.run(async () => {
      const { code, key } = readPasted(typed.code);
      if (!code) throw new Refused({ code: "code_empty" });
      // From far away, it is the server that must see the link's key.
      if (key) return location.assign(`${address(`r/${code}`)}?key=${key}`);
      go(`r/${(await askRooms(`/${code}`)).code}`);
    });

  return () => {
    const last = recall("room");
    const sharable = GAMES.find((game) => game.shares_screen);
    const codeField = textField(t("got_a_code"), {
      class: "code-field",
      name: "code",
      placeholder: t("code_placeholder"),
      autocomplete: "off",
      autocapitalize: "characters",
      autoCorrect: "off",
      enterkeyhint: "go",
      spellcheck: false,
    });
    return h(
      "main.home",
      h("h1", h("img.home-logo", { src: art("logo"), alt: t("product") })),
      recall(tokenKey(last)) && button(t("back_to", { code: last }), () => go(`r/${last}`), "button.go.big"),
      h(
        "div.panel.home-join",
        form(join, h("div.home-code", codeField, h("button.button.primary", t("join"))), attempt.alert()),
      ),
      h("h2.shout", t("host_a_game")),
      h("div.posters", GAMES.map(poster)),
      yourTables(),
      h(
        "nav.row",
        sharable && button(t("shared_screen"), () => host(sharable.slug, true), "link"),
        GAMES.some((game) => game.decks) && h("a.link", { href: address("decks") }, t("own_cards")),
        languagePicker(),
      ),
    );
  };
}

/** A code as typed, or a room's link, alone or within a message. @param {string} typed */
function readPasted(typed) {
  const text = typed.normalize("NFKC");
  const linked = /.*(?:^|\/)(?:r|tv|history)\/([a-z\d]+)/i.exec(text)?.[1];
  return {
    code: (linked ?? text).replace(/[^a-z\d]/gi, "").toUpperCase(),
    key: linked && /[?&]key=([a-z\d]+)/.exec(text)?.[1],
  };
}

/** @param {(typeof GAMES)[number]} info */
function poster({ slug: game, title, rulebook }) {
  const link = (/** @type {string} */ hash, /** @type {string} */ label) => ({
    href: address(`rules/${game}`) + hash,
    "aria-label": t(label, { game: title }),
  });
  return h(
    "div.poster-and-rules",
    h(
      "button.poster",
      { "data-game": game, onclick: () => host(game, false) },
      titleArt(game),
      h("span.poster-line", wordsOf(game).maybe("pitch")),
      h("span.button.primary", t("host_this")),
    ),
    h(
      "div.poster-links",
      rulebook && [
        h("a.link", link("", "rules_of"), t("home_rules")),
        h("a.link", link("#chat", "ask_about"), t("ask")),
      ],
    ),
  );
}

/**
 * @param {string} game
 * @param {boolean} shared Everyone plays at this one screen.
 */
function host(game, shared) {
  const attempt = new Attempt();
  /** @param {Record<string, string>} typed */
  const submit = ({ name, password }) =>
    attempt.run(async () => {
      const { code, token } = await askRooms("", { body: { game, name, password } });
      remember("sharing", shared ? code : "");
      enter({ code, token, name });
    });
  openDialog({
    title: shared ? t("shared_screen") : infoOf(game).title,
    body: () =>
      form(
        submit,
        shared && h("p", t("shared_screen_hint", { game: infoOf(game).title })),
        nameField(),
        !shared && h("details", h("summary.link", t("add_password")), passwordField(t("password"))),
        attempt.alert(),
        h("button.button.primary.big", t("open_room")),
      ),
  });
}
