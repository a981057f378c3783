import { openDialog } from "../../kit/dialog.js";
import { h, render } from "../../kit/dom.js";
import { form, textField } from "../../kit/fields.js";
import { recall, remember, tokenKey } from "../../kit/memory.js";
import { t } from "../../kit/text/entry.js";
import { t as shell } from "../../kit/text/shell.js";
import { GAMES, showTheme, titleArt } from "../../kit/themes.js";
import { Attempt, askRooms, Refused } from "../../net/api.js";
import { enter, nameField, passwordField, problemOf } from "./forms.js";
import { go } from "./navigation.js";

/** @import { Slug } from "../../kit/themes.js" */

export class HomePage extends HTMLElement {
  constructor() {
    super();
    this.attempt = new Attempt(() => this.draw());
  }

  connectedCallback() {
    showTheme("", shell("product"));
    this.draw();
  }

  /** @param {string} typed */
  join(typed) {
    const code = typed.replace(/[^a-z0-9]/gi, "").toUpperCase();
    this.attempt.run(async () => {
      if (!code) throw new Refused({ code: "code_empty" });
      go(`/r/${(await askRooms(`/${code}`)).code}`);
    });
  }

  draw() {
    const last = recall("room");
    const codeField = textField(t("got_a_code"), {
      class: "code-field",
      name: "code",
      placeholder: t("code_placeholder"),
      autocomplete: "off",
      autocapitalize: "characters",
      autocorrect: "off",
      enterkeyhint: "go",
      spellcheck: "false",
    });
    render(
      this,
      h(
        "main.home",
        null,
        h("h1", null, h("img.home-logo", { src: "/static/kit/art/logo.svg", alt: shell("product") })),
        recall(tokenKey(last)) &&
          h(
            "button.button.go.big",
            { type: "button", onclick: () => go(`/r/${last}`) },
            t("back_to", { code: last }),
          ),
        h(
          "div.panel.home-join",
          null,
          form(
            ({ code }) => this.join(code),
            h("div.home-code", null, codeField, h("button.button.primary", null, t("join"))),
            problemOf(this.attempt),
          ),
        ),
        h("h2.shout", null, t("host_a_game")),
        h("div.posters", null, GAMES.map(poster)),
        h(
          "nav.row",
          null,
          h(
            "button.link",
            { type: "button", onclick: () => host("slap-dem-cheeks", true) },
            t("shared_screen"),
          ),
          h("a.link", { href: "/decks" }, t("own_cards")),
        ),
      ),
    );
  }
}

/** @param {Slug} game */
function poster(game) {
  return h(
    "div.poster-and-rules",
    null,
    h(
      "button.poster",
      { type: "button", "data-game": game, onclick: () => host(game, false) },
      titleArt(game),
      h("span.poster-line", null, t(`${game}.pitch`)),
      h("span.button.primary", null, t("host_this")),
    ),
    h(
      "div.poster-links",
      null,
      h("a.link", { href: `/rules/${game}`, "aria-label": t("rules_of", { game: shell(game) }) }, t("rules")),
      h(
        "a.link",
        { href: `/rules/${game}#chat`, "aria-label": t("ask_about", { game: shell(game) }) },
        t("ask"),
      ),
    ),
  );
}

/**
 * @param {Slug} game
 * @param {boolean} shared Everyone plays at this one screen.
 */
function host(game, shared) {
  const attempt = new Attempt(() => dialog.refresh());
  /** @param {Record<string, string>} typed */
  const submit = ({ name, password }) =>
    attempt.run(async () => {
      const { code, token } = await askRooms("", { body: { game, name, password } });
      remember("sharing", shared ? code : "");
      enter({ code, token, name });
    });
  const dialog = openDialog({
    title: shared ? t("shared_screen") : shell(game),
    body: () =>
      form(
        submit,
        shared && h("p", null, t("shared_screen_hint")),
        nameField(),
        !shared &&
          h("details", null, h("summary.link", null, t("add_password")), passwordField(t("password"))),
        problemOf(attempt),
        h("button.button.primary.big", null, t("open_room")),
      ),
  });
}

customElements.define("home-page", HomePage);
