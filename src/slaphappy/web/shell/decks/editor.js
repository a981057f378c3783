/** Mending and adding cards. The server reads the result as it would any file, so the rules stay there. */

/** @import { Deck, Entry, Half, Reading } from "./api.js" */
/** @typedef {{key: number, text: string, spicy: boolean}} Line */

import { openDialog } from "../../kit/dialog.js";
import { h, redraw } from "../../kit/dom.js";
import { button, form, textField } from "../../kit/fields.js";
import { iconButton } from "../../kit/icons.js";
import { toast } from "../../kit/toast.js";
import { t } from "../../kit/words.js";
import * as api from "./api.js";
import { Browser, HALVES, textsOf, warningsOf } from "./parts.js";
import { shelve } from "./shelf.js";
import { problem, Task } from "./task.js";

const SEARCH_FROM = 10;

/**
 * @param {object} options
 * @param {Deck} [options.deck]
 * @param {Entry} [options.owned] The saved deck to replace. Without it, a new one is saved.
 * @param {(entry: Entry) => Promise<unknown>} options.saved
 */
export function openEditor({ deck = emptyDeck(), owned, saved }) {
  const task = new Task();
  const browser = new Browser();
  const spicy = new Set(deck.spicy);
  let keys = 0;
  /** @param {string} text */
  const lineOf = (text) => ({ key: keys++, text, spicy: spicy.has(text) });
  const lines = { situation: deck.situations.map(lineOf), reaction: deck.reactions.map(lineOf) };
  const typed = { name: deck.name, search: "", situation: "", reaction: "" };
  let changed = false;
  /** @type {Reading | null} */
  let doubted = null;
  const dialog = openDialog({ title: t("editor_title"), body, unsaved: () => changed });

  function touch() {
    changed = true;
    doubted = null;
    redraw();
  }

  /** @param {keyof typeof typed} field */
  function bound(field) {
    /** @param {{target: HTMLInputElement}} event */
    function oninput(event) {
      typed[field] = event.target.value;
      if (field === "search") redraw();
      else touch();
    }
    return { key: field, value: typed[field], autocomplete: "off", oninput };
  }

  function body() {
    const { half } = browser;
    const wanted = typed.search.trim().toLowerCase();
    const mending = Number(document.activeElement?.getAttribute("data-key") ?? -1);
    // Newest first, so that a card just added is in sight. One being mended stays, whatever it now says.
    const found = lines[half]
      .map((line, index) => ({ line, number: index + 1 }))
      .filter(({ line }) => !wanted || line.key === mending || line.text.toLowerCase().includes(wanted))
      .reverse();
    const fresh = { ...bound(half), maxlength: api.LONGEST_TEXT, placeholder: t(`${half}_example`) };
    return [
      textField(t("deck_name"), { ...bound("name"), maxlength: api.LONGEST_NAME }),
      browser.tabs((each) => lines[each].length),
      form(
        () => add(half),
        h("div.deck-add", textField(t(`new_${half}`), fresh), h("button.button.primary", t("add"))),
      ),
      (wanted || lines[half].length >= SEARCH_FROM) &&
        textField(t("search"), { ...bound("search"), type: "search" }),
      ...browser.list(found, ({ line, number }) => row(half, line, number)),
      !found.length && h("small", t("no_match")),
      h(
        "div.deck-foot.stack",
        doubted && warningsOf(doubted),
        task.status(t("working")),
        button(t(doubted ? "save_anyway" : "decks_save"), !task.busy && (() => task.run(save)), "button.go"),
      ),
    ];
  }

  /**
   * @param {Half} half
   * @param {Line} line
   * @param {number} number
   */
  function row(half, line, number) {
    const what = t("numbered", { half: t(half), number });
    /** @param {{target: HTMLTextAreaElement}} event */
    function oninput(event) {
      line.text = event.target.value;
      touch();
    }
    const field = { value: line.text, rows: 1, dir: "auto", maxlength: api.LONGEST_TEXT, oninput };
    return h(
      "li.deck-text.deck-line",
      { key: line.key },
      h("small", { "aria-hidden": true }, number),
      // The unseen twin gives the field its height.
      h(
        "div.deck-grow",
        h("textarea", { ...field, "aria-label": what, "data-key": line.key }),
        h("span", { "aria-hidden": true }, `${line.text} `),
      ),
      iconButton("close", t("decks_remove", { what }), { onclick: () => remove(half, line) }),
    );
  }

  /** @param {Half} half */
  function add(half) {
    if (!typed[half].trim()) return;
    lines[half].push(lineOf(typed[half].trim()));
    typed[half] = "";
    typed.search = "";
    touch();
  }

  /**
   * @param {Half} half
   * @param {Line} line
   */
  function remove(half, line) {
    const at = lines[half].indexOf(line);
    lines[half].splice(at, 1);
    touch();
    dialog.element.focus();
    function run() {
      if (!lines[half].includes(line)) lines[half].splice(at, 0, line);
      touch();
    }
    toast(t("decks_removed"), { action: { label: t("undo"), run } });
  }

  async function save() {
    for (const half of HALVES) {
      add(half);
      lines[half] = lines[half].filter((line) => line.text.trim());
    }
    const edited = { ...emptyDeck(), name: typed.name };
    for (const half of HALVES) {
      for (const line of lines[half]) {
        textsOf(edited, half).push(line.text);
        if (line.spicy) edited.spicy.push(line.text);
      }
    }
    if (!edited.situations.length && !edited.reactions.length) {
      throw problem(t("no_cards"));
    }
    const file = api.fileOf(edited, deck);
    if (!doubted) {
      const reading = await api.read(file);
      doubted = reading.warning_count ? reading : null;
      if (doubted) return;
    }
    owned = await api.save(file, owned);
    shelve(owned);
    changed = false;
    await saved(owned);
    dialog.close();
    toast(t("saved"));
  }
}

/** @returns {Deck} */
function emptyDeck() {
  return { name: t("new_name"), situations: [], reactions: [], spicy: [] };
}
