/** /decks lists this browser's decks, and /decks/ID is one deck's own page. */

/** @import { Entry } from "./api.js" */

import { copy } from "../../kit/clipboard.js";
import { confirmFirst } from "../../kit/dialog.js";
import { h, render } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../kit/text/decks.js";
import { t as shell } from "../../kit/text/shell.js";
import { Refused } from "../../net/api.js";
import * as api from "./api.js";
import { openEditor } from "./editor.js";
import { Browser, button } from "./parts.js";
import { shelf, shelve, shelved, unshelve } from "./shelf.js";
import { Task } from "./task.js";
import { openUpload } from "./upload.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @param {Entry} entry */
async function visit({ id }) {
  location.assign(`/decks/${id}`);
}

function showShelf() {
  const mine = shelf().map(({ id, name, size }) =>
    tile(`/decks/${id}`, api.OUR_DECK, name, t("cards", { count: size })),
  );
  const games = /** @type {const} */ (["crap-or-slap", "slap-dem-cheeks"]);
  render(
    main,
    h(
      "div.deck-page.stack",
      null,
      h("h1.shout", null, t("my_decks")),
      h(
        "section.panel.stack",
        null,
        mine.length ? h("ul.deck-tiles", null, mine) : h("p", null, t("no_decks")),
        h(
          "div.row",
          null,
          button(".button.primary", [icon("plus"), t("bring")], () => openUpload({ use: visit })),
          button(".button", [icon("pen"), t("write")], () => openEditor({ saved: visit })),
        ),
      ),
      h("h2.shout", null, t("our_decks")),
      h(
        "section.panel",
        null,
        h(
          "ul.deck-tiles",
          null,
          games.map((game) => tile(`/print/${game}`, game, shell(game), t("print_hint"))),
        ),
      ),
    ),
  );
}

/**
 * @param {string} href
 * @param {string} game
 * @param {string} name
 * @param {string} hint
 */
function tile(href, game, name, hint) {
  const words = h("span", null, h("b", { dir: "auto" }, name), h("small", null, hint));
  return h("li", null, h("a", { href }, back(game), words));
}

/** @param {string} game */
function back(game) {
  return h("img.deck-back", { src: `/static/games/${game}/art/cards/back.svg`, alt: "" });
}

/** @param {string} id */
function showDeck(id) {
  const task = new Task(draw);
  const browser = new Browser(draw);
  const link = `${location.origin}/decks/${id}`;
  // After the #, an owner's token reaches no server's log. It leaves the address before that gets shared.
  const token = /^#owner=([\w-]+)$/.exec(location.hash)?.[1] ?? shelved(id)?.token;
  history.replaceState(null, "", location.pathname);
  /** @type {Awaited<ReturnType<typeof api.load>> | null} */
  let found = null;
  task.run(load);

  async function load() {
    try {
      found = await api.load(id, token);
    } catch (error) {
      if (error instanceof Refused && error.code === "no_deck") unshelve(id);
      throw error;
    }
    const { deck, owned } = found;
    document.title = deck.name;
    if (owned || shelved(id)) shelve({ ...entryOf(deck), token: owned ? token : undefined });
    draw();
  }

  /** @param {api.Deck} deck */
  function entryOf(deck) {
    return { id, name: deck.name, size: api.sizeOf(deck) };
  }

  function draw() {
    if (!found) {
      const status = h("section.panel", null, task.status(t("working")));
      return render(main, h("div.deck-page.stack", null, h("h1.shout", null, t("a_deck")), status));
    }
    const { deck, owned, lasts } = found;
    const edit = owned
      ? () => openEditor({ deck, owned: shelved(id), saved: load })
      : () => openEditor({ deck: { ...deck, name: t("copy_name", { name: deck.name }) }, saved: visit });
    const title = h(
      "div",
      null,
      h("h1.shout", { dir: "auto" }, deck.name),
      t("cards", { count: api.sizeOf(deck) }),
    );
    const download = (/** @type {string} */ format) =>
      h(
        "a.button",
        { href: `/decks/${id}/export.${format.toLowerCase()}`, "aria-label": t("download_as", { format }) },
        icon("download"),
        format,
      );
    render(
      main,
      h(
        "div.deck-page.stack",
        null,
        h("div.deck-title", null, back(api.OUR_DECK), title),
        h(
          "section.panel.stack",
          null,
          lasts && shelving(deck, owned),
          h(
            "div.row",
            null,
            lasts && button(".button.primary", [icon("copy"), t("copy_link")], () => copy(link)),
            button(".button", [icon("pen"), t(owned ? "edit" : "edit_copy")], edit),
          ),
          h(
            "div.row",
            null,
            h("a.button", { href: `/print/${id}` }, t("print")),
            download("JSON"),
            download("CSV"),
          ),
          owned && ownersPart(),
          task.status(t("working")),
        ),
        h("section.panel.stack", null, browser.show(deck)),
      ),
    );
  }

  /**
   * @param {api.Deck} deck
   * @param {boolean} owned
   */
  function shelving(deck, owned) {
    const listed = Boolean(shelved(id));
    function change() {
      if (listed) unshelve(id);
      else shelve(entryOf(deck));
      draw();
    }
    if (id === api.OUR_DECK) return null;
    if (!listed) return button(".button.go", [icon("plus"), t("to_shelf")], change);
    return h("p", null, t("on_shelf"), " ", !owned && button(".link", t("off_shelf"), change));
  }

  function ownersPart() {
    return h(
      "details.deck-fold",
      null,
      h("summary", null, t("yours")),
      h("p", null, t("owner_hint")),
      button(".link", t("owner_link"), () => copy(`${link}#owner=${token}`)),
      button(".link", t("delete"), destroy),
    );
  }

  async function destroy() {
    if (!(await confirmFirst({ title: t("delete_title"), text: t("delete_text"), yes: t("delete") }))) return;
    task.run(async () => {
      await api.destroy({ id, token });
      unshelve(id);
      location.assign("/decks");
    });
  }
}

const id = location.pathname.split("/")[2];
if (id) showDeck(id);
else showShelf();
// An owner's link opened over the deck's own page changes only the hash.
window.addEventListener("hashchange", () => location.reload());
