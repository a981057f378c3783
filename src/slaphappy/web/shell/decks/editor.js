/** Mending and adding cards. The server reads the result as it would any file, so the rules stay there. */

/** @import { Deck, Entry, Half, Reading } from "./api.js" */
/** @import { Line } from "./draft.js" */

import { openDialog } from "../../kit/dialog.js";
import { h, redraw } from "../../kit/dom.js";
import { button, form, textField } from "../../kit/fields.js";
import { iconButton } from "../../kit/icons.js";
import { toast } from "../../kit/toast.js";
import { t } from "../../kit/words.js";
import { Refused } from "../../net/api.js";
import * as api from "./api.js";
import { Draft, lineOf } from "./draft.js";
import { Browser, HALVES, warningsOf } from "./parts.js";
import { shelve } from "./shelf.js";
import { problem, Task } from "./task.js";

const SEARCH_FROM = 10;

/**
 * @param {object} options
 * @param {Deck} [options.deck]
 * @param {Entry} [options.owned] The saved deck to replace. Without it, a new one is saved.
 * @param {string} [options.version] Which save of it `deck` is.
 * @param {string} [options.slot] What an unsaved draft goes by.
 * @param {(entry: Entry) => Promise<unknown>} options.saved
 */
export function openEditor({ deck = emptyDeck(), owned, version, slot = owned?.id ?? "new", saved }) {
  const task = new Task();
  const browser = new Browser();
  const draft = new Draft(deck, slot);
  const { typed } = draft;
  let search = "";
  // Counts changes, to tell whether any came while a save was on its way.
  let edits = 0;
  let clashed = false;
  /** @type {Reading | null} */
  let doubted = null;
  let keeping = 0;
  const keep = () => draft.keep();
  addEventListener("pagehide", keep);
  const dialog = openDialog({ title: t("editor_title"), body, unsaved: () => draft.changed, onclose });
  if (draft.changed) toast(t("draft_back"));

  function onclose() {
    removeEventListener("pagehide", keep);
    draft.changed = false;
    keep();
  }

  function touch() {
    draft.changed = true;
    edits += 1;
    clearTimeout(keeping);
    keeping = setTimeout(keep, 500);
    doubted = null;
    redraw();
  }

  /** @param {keyof typeof typed} field */
  function bound(field) {
    /** @param {{target: HTMLInputElement}} event */
    function oninput(event) {
      typed[field] = event.target.value;
      touch();
    }
    return { key: field, value: typed[field], autocomplete: "off", oninput };
  }

  /** @param {{target: HTMLInputElement}} event */
  function find(event) {
    search = event.target.value;
    redraw();
  }

  function body() {
    const { lines } = draft;
    /** @param {() => Promise<void>} work */
    const doing = (work) => !task.busy && (() => task.run(work));
    const { half } = browser;
    const wanted = search.trim().toLowerCase();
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
        textField(t("search"), { key: "search", type: "search", value: search, oninput: find }),
      ...browser.list(found, ({ line, number }) => row(half, line, number)),
      !found.length && h("small", t("no_match")),
      h(
        "div.deck-foot.stack",
        doubted && warningsOf(doubted),
        task.status(t("working")),
        clashed
          ? [
              button(
                t("merge"),
                doing(() => catchUp(true)),
                "button.go",
              ),
              button(
                t("take_newer"),
                doing(() => catchUp(false)),
              ),
            ]
          : button(t(doubted ? "save_anyway" : "decks_save"), doing(save), "button.go"),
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
    draft.lines[half].push(lineOf(typed[half].trim()));
    typed[half] = "";
    search = "";
    touch();
  }

  /**
   * @param {Half} half
   * @param {Line} line
   */
  function remove(half, line) {
    const at = draft.lines[half].indexOf(line);
    draft.lines[half].splice(at, 1);
    touch();
    dialog.element.focus();
    function run() {
      if (!draft.lines[half].includes(line)) draft.lines[half].splice(at, 0, line);
      touch();
    }
    toast(t("decks_removed"), { action: { label: t("undo"), run } });
  }

  /** @param {boolean} merging */
  async function catchUp(merging) {
    const newer = await api.load(/** @type {Entry} */ (owned).id);
    draft.restart(newer.deck, merging ? draft.changes() : undefined);
    version = newer.version;
    clashed = false;
    draft.changed = merging;
    keep();
    if (merging) await save();
  }

  async function save() {
    for (const half of HALVES) {
      add(half);
      draft.lines[half] = draft.lines[half].filter((line) => line.text.trim());
    }
    const [sent, file, seen] = [draft.deck(), draft.file(), edits];
    if (!sent.situations.length && !sent.reactions.length) throw problem(t("no_cards"));
    if (!doubted) {
      const reading = await api.read([{ name: "", blob: file }]);
      doubted = reading.warning_count ? reading : null;
      if (doubted) return;
    }
    let entry;
    try {
      entry = await api.save(file, owned, version);
    } catch (error) {
      clashed = error instanceof Refused && error.code === "deck_changed";
      throw error;
    }
    owned = entry;
    version = entry.version;
    shelve(entry);
    draft.base = sent;
    draft.changed = edits !== seen;
    keep();
    // What was typed meanwhile is neither saved nor lost, and `saved` may leave the page.
    if (!draft.changed) await saved(entry);
    if (!draft.changed) dialog.close();
    toast(t(draft.changed ? "saved_but_more" : "saved"));
  }
}

/** @returns {Deck} */
function emptyDeck() {
  return { name: t("new_name"), situations: [], reactions: [], spicy: [] };
}
