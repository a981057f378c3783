/** /decks lists this browser's decks, and /decks/ID is one deck's own page. */

/** @import { Entry } from "./api.js" */

import { copy } from "../../kit/clipboard.js";
import { confirmFirst } from "../../kit/dialog.js";
import { h, mount, redraw } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { icon } from "../../kit/icons.js";
import { address, art, GAMES, whereabouts } from "../../kit/site.js";
import { language, t, useLanguage } from "../../kit/words.js";
import { Refused } from "../../net/api.js";
import * as api from "./api.js";
import { openEditor } from "./editor.js";
import { Browser } from "./parts.js";
import { askToPlay } from "./play.js";
import { shelf, shelve, shelved, unshelve } from "./shelf.js";
import { Task } from "./task.js";
import { openUpload } from "./upload.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @param {Entry} entry */
async function visit({ id }) {
  location.assign(address(`decks/${id}`));
}

function showShelf() {
  const mine = shelf().map(({ id, name, size }) =>
    tile(`decks/${id}`, api.OUR_DECK, name, t("cards", { count: size })),
  );
  const printable = GAMES.filter((game) => game.rulebook);
  return h(
    "div.deck-page.stack",
    h("h1.shout", t("my_decks")),
    h(
      "section.panel.stack",
      mine.length ? h("ul.deck-tiles", mine) : h("p", t("no_decks")),
      h(
        "div.row",
        button([icon("plus"), t("bring")], () => openUpload({ use: visit }), "button.primary"),
        button([icon("pen"), t("write")], () => openEditor({ saved: visit })),
      ),
    ),
    h("h2.shout", t("our_decks")),
    h(
      "section.panel",
      h(
        "ul.deck-tiles",
        printable.flatMap(({ slug, title, packs }) =>
          Object.entries({ [slug]: title, ...packs }).map(([id, name]) =>
            tile(`print/${id}`, slug, name, t("print_hint")),
          ),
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
  const words = h("span", h("b", { dir: "auto" }, name), h("small", hint));
  return h("li", h("a", { href: address(href) }, back(game), words));
}

/** @param {string} game */
function back(game) {
  return h("img.deck-back", { src: art("cards/back", game), alt: "" });
}

/** @param {string} id */
function showDeck(id) {
  const task = new Task();
  const browser = new Browser();
  const link = location.origin + address(`decks/${id}`);
  // After the #, an owner's token reaches no server's log. It leaves the address before that gets shared.
  const token = /^#owner=([\w-]+)$/.exec(location.hash)?.[1] ?? shelved(id)?.token;
  history.replaceState(null, "", location.pathname);
  /** @type {Awaited<ReturnType<typeof api.load>> | null} */
  let found = null;
  task.run(load);
  return draw;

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
    redraw();
  }

  /** @param {api.Deck} deck */
  function entryOf(deck) {
    return { id, name: deck.name, size: api.sizeOf(deck) };
  }

  function draw() {
    if (!found) {
      const status = h("section.panel", task.status(t("working")));
      return h("div.deck-page.stack", h("h1.shout", t("a_deck")), status);
    }
    const { deck, owned, lasts, version } = found;
    const edit = owned
      ? () => openEditor({ deck, version, owned: shelved(id), saved: load })
      : () =>
          openEditor({
            deck: { ...deck, name: t("copy_name", { name: deck.name }) },
            slot: `copy:${id}`,
            saved: visit,
          });
    const title = h(
      "div",
      h("h1.shout", { dir: "auto" }, deck.name),
      t("cards", { count: api.sizeOf(deck) }),
    );
    const download = (/** @type {string} */ format) =>
      h(
        "a.button",
        {
          href: address(
            `decks/${id}/export.${format.toLowerCase()}${language() === "en" ? "" : `?lang=${language()}`}`,
          ),
          "aria-label": t("download_as", { format }),
        },
        icon("download"),
        format,
      );
    return h(
      "div.deck-page.stack",
      h("div.deck-title", back(api.OUR_DECK), title),
      h(
        "section.panel.stack",
        button(t("deck_play"), () => askToPlay(id, deck), "button.go.big"),
        lasts && shelving(deck, owned),
        h(
          "div.row",
          lasts && button([icon("copy"), t("copy_link")], () => copy(link), "button.primary"),
          button([icon("pen"), t(owned ? "edit" : "edit_copy")], edit),
        ),
        h(
          "div.row",
          h("a.button", { href: address(`print/${id}`) }, t("print")),
          download("JSON"),
          download("CSV"),
        ),
        owned && ownersPart(),
        task.status(t("working")),
      ),
      h("section.panel.stack", browser.show(deck)),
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
      redraw();
    }
    if (id === api.OUR_DECK) return null;
    if (!listed) return button([icon("plus"), t("to_shelf")], change);
    return h("p", t("on_shelf"), " ", !owned && button(t("off_shelf"), change, "link"));
  }

  function ownersPart() {
    return h(
      "details.deck-fold",
      h("summary", t("yours")),
      h("p", t("owner_hint")),
      button(t("owner_link"), () => copy(`${link}#owner=${token}`), "link"),
      button(t("delete"), destroy, "link"),
    );
  }

  async function destroy() {
    if (!(await confirmFirst({ title: t("delete_title"), text: t("delete_text"), yes: t("delete") }))) return;
    task.run(async () => {
      await api.destroy({ id, token });
      unshelve(id);
      location.assign(address("decks"));
    });
  }
}

const [, id] = whereabouts();
useLanguage().then(() => mount(main, id ? showDeck(id) : showShelf));
// An owner's link opened over the deck's own page changes only the hash.
window.addEventListener("hashchange", () => location.reload());
