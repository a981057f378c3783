/** The lobby's deck panel. The host chooses decks, and anyone adds cards for tonight. */

/** @import { Session, State } from "../../net/session.js" */
/** @import { Entry, Half } from "./api.js" */

import { announce } from "../../kit/announcer.js";
import { openDialog } from "../../kit/dialog.js";
import { h, redraw } from "../../kit/dom.js";
import { button, form, textField, toggle } from "../../kit/fields.js";
import { icon, iconButton } from "../../kit/icons.js";
import { address } from "../../kit/site.js";
import { loadStyle } from "../../kit/styles.js";
import { t } from "../../kit/words.js";
import * as api from "./api.js";
import { openEditor } from "./editor.js";
import { HALVES, tabs } from "./parts.js";
import { shelf, shelved, unshelve } from "./shelf.js";
import { problem, Task } from "./task.js";
import { openUpload } from "./upload.js";

/**
 * Decks met in this room that are on no list, so that one turned off can be turned on again.
 *
 * @type {Map<string, {id: string, name: string, size?: number}>}
 */
const met = new Map();

/** @param {{session: Session, tab?: "decks" | "cards"}} options */
export async function openDecks({ session, tab = "decks" }) {
  await loadStyle("shell/decks/decks.css");
  const state = () => /** @type {State} */ (session.state);
  const task = new Task();
  /** @type {Entry[]} */
  let offered = [];
  /** @type {Half} */
  let half = "situation";
  openDialog({ title: t("panel_title"), body });
  task.run(async () => {
    offered = await api.offered(session);
  });

  function body() {
    const { table, me } = state();
    if (table.host !== me.id) return guestCards();
    /** @type {[typeof tab, string][]} */
    const options = [
      ["decks", t("tab_decks")],
      ["cards", t("tab_cards")],
    ];
    /** @param {typeof tab} chosen */
    function set(chosen) {
      tab = chosen;
      redraw();
    }
    return [tabs(t("show"), options, tab, set), ...(tab === "decks" ? hostDecks() : guestCards())];
  }

  function chosenIds() {
    const { decks } = state().table;
    return decks.length ? decks.map(({ id }) => id) : [api.OUR_DECK];
  }

  /**
   * @param {Entry} entry
   * @param {boolean} alone
   */
  async function use(entry, alone) {
    met.set(entry.id, entry);
    await api.choose(session, [...new Set([...(alone ? [] : chosenIds()), entry.id])]);
    redraw();
  }

  function hostDecks() {
    const { table } = state();
    for (const source of table.decks) if (!met.has(source.id)) met.set(source.id, source);
    const listed = [...offered, ...shelf()];
    const all = [...listed, ...met.values()];
    const entries = all.filter((entry, at) => all.findIndex(({ id }) => id === entry.id) === at);
    const write = () => openEditor({ saved: (entry) => use(entry, false) });
    return [
      supply(),
      h("ul.deck-list", entries.map(row)),
      entries.length > 1 && h("small", t("mix_hint")),
      task.status(t("working")),
      h(
        "div.row",
        button([icon("plus"), t("bring")], () => openUpload({ seat: session, use }), "button.primary"),
        button([icon("pen"), t("write")], write),
      ),
    ];
  }

  function supply() {
    const { deck_size, cards_missing: count, top_up } = state().table;
    const size = h("p.deck-size", { role: "status" }, t("cards", { count: deck_size ?? 0 }));
    if (!count) return size;
    /** @param {boolean} on */
    const set = (on) => session.act({ t: "configure", top_up: on });
    return [
      size,
      h(
        "div.deck-notice",
        toggle({
          label: t("decks_top_up"),
          hint: t(top_up ? "filled" : "missing", { count }),
          on: top_up,
          set,
        }),
      ),
    ];
  }

  /** @param {{id: string, name: string, size?: number}} entry */
  function row({ id, name, size }) {
    const hint = size === undefined ? undefined : t("cards", { count: size });
    const set = (/** @type {boolean} */ on) => task.run(() => turn(id, on));
    const page = { href: address(`decks/${id}`), target: "_blank", "aria-label": t("open_deck", { name }) };
    return h(
      "li",
      { key: id },
      toggle({ label: name, hint, on: chosenIds().includes(id), set }),
      shelved(id)?.token &&
        iconButton("pen", t("edit_deck", { name }), { onclick: () => task.run(() => edit(id)) }),
      h("a.icon-button", page, icon("download")),
    );
  }

  /**
   * @param {string} id
   * @param {boolean} on
   */
  async function turn(id, on) {
    const others = chosenIds().filter((other) => other !== id);
    if (!on && !others.length && id === api.OUR_DECK) {
      throw problem(t("keep_one"));
    }
    try {
      await api.choose(session, on ? [...others, id] : others);
    } catch (error) {
      // A deck that its owner has deleted leaves the list.
      await api.load(id).catch((failure) => failure.code === "no_deck" && forget(id));
      throw error;
    }
  }

  /** @param {string} id */
  async function edit(id) {
    const { deck, version } = await api.load(id);
    openEditor({ deck, version, owned: shelved(id), saved: async () => redraw() });
  }

  function guestCards() {
    const { table, me } = state();
    const count = table.members.reduce((sum, member) => sum + (member.cards_added ?? 0), 0);
    const field = { name: "text", maxlength: api.LONGEST_TEXT, autocomplete: "off" };
    /** @param {Half} chosen */
    function set(chosen) {
      half = chosen;
      redraw();
    }
    const mine = [...me.cards].reverse().map(([kind, text]) => {
      const onclick = () => session.act({ t: "drop_card", half: kind, text });
      return h(
        "li.deck-text.deck-line",
        { key: `${kind} ${text}`, class: `deck-${kind}` },
        h("div", { dir: "auto" }, h("small", t(kind)), h("p", text)),
        iconButton("close", t("decks_remove", { what: text }), { onclick }),
      );
    });
    return [
      h("p", t("decks_tonight")),
      tabs(
        t("half"),
        HALVES.map((each) => [each, t(each)]),
        half,
        set,
      ),
      form(
        addCard,
        h(
          "div.deck-add",
          textField(t(`new_${half}`), { ...field, placeholder: t(`${half}_example`) }),
          h("button.button.primary", t("add")),
        ),
      ),
      mine.length > 0 && h("ul.deck-texts", mine),
      count > 0 && h("small", t("added_by_all", { count })),
    ];
  }

  /**
   * @param {Record<string, string>} typed
   * @param {HTMLFormElement} element
   */
  async function addCard({ text }, element) {
    if (!(await session.act({ t: "add_card", half, text }))) return false;
    // On a slow link the next card may be half typed by now.
    if (new FormData(element).get("text") === text) element.reset();
    announce(t("added"));
  }
}

/** @param {string} id */
function forget(id) {
  unshelve(id);
  met.delete(id);
}
