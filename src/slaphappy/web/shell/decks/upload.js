/** Bringing a deck: choose a file or paste, then look it over. */

/** @import { Deck, Entry, Reading } from "./api.js" */

import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { form, textField, toggle } from "../../kit/fields.js";
import { t } from "../../kit/text/decks.js";
import * as api from "./api.js";
import { Browser, button, warningsOf } from "./parts.js";
import { shelve } from "./shelf.js";
import { problem, Task } from "./task.js";

const DECK_LINK = /^\s*https?:\/\/\S+\/decks\/([\w-]+)(#\S*)?\s*$/;

/**
 * @param {object} options
 * @param {api.Seat} [options.seat] Given in a lobby, where a deck is played and need not be saved.
 * @param {(entry: Entry, alone: boolean) => Promise<unknown>} options.use
 */
export function openUpload({ seat, use }) {
  const task = new Task(() => dialog.refresh());
  const browser = new Browser(() => dialog.refresh());
  /** @type {{file: Blob, fileName: string, reading: Reading, ticked: Set<string>} | null} */
  let brought = null;
  /** @type {Entry | null} */
  let stored = null;
  let pasted = "";
  let name = "";
  let keep = true;
  const dialog = openDialog({
    title: t("bring_title"),
    body: () => (brought ? preview(brought) : chooser()),
  });

  function chooser() {
    // No `accept`: phones grey out files whose type they do not know, and we go by content anyway.
    const picker = h("input", { type: "file", disabled: task.busy, onchange: pick });
    const paste = h("textarea", { name: "text", rows: 5, placeholder: t("paste_example"), value: pasted });
    return [
      h("label.button.primary.big.deck-picker", null, t("choose_file"), picker),
      h("small", null, t("formats")),
      task.status(t("reading")),
      form(
        ({ text }) => task.run(() => readPasted(text)),
        h("label.field", null, h("span", null, t("paste")), paste),
        h("button.button", { disabled: task.busy }, t("preview")),
      ),
    ];
  }

  /** @param {Event} event */
  function pick(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (!file) return;
    task.run(async () => {
      try {
        if (file.size > api.MOST_BYTES) throw problem(t("too_big"));
        // A copy, as a phone may withdraw the file before it is read again for other packs.
        const bytes = await file.arrayBuffer().catch(() => Promise.reject(problem(t("unreadable"))));
        await read(new Blob([bytes]), file.name);
      } finally {
        input.value = "";
      }
    });
  }

  /** @param {string} text */
  async function readPasted(text) {
    pasted = text;
    if (!text.trim()) throw problem(t("paste_first"));
    const id = DECK_LINK.exec(text)?.[1];
    if (!id) return read(new Blob([text]), "");
    const { deck } = await api.load(id);
    const entry = { id, name: deck.name, size: api.sizeOf(deck) };
    shelve(entry);
    await use(entry, false);
    dialog.close();
  }

  /**
   * @param {Blob} file
   * @param {string} fileName
   * @param {string[]} [packs]
   */
  async function read(file, fileName, packs) {
    const reading = await api.read(file, fileName, packs);
    if (name === brought?.reading.deck.name || !brought) name = reading.deck.name;
    const ticked = new Set(reading.packs.filter((pack) => pack.chosen).map((pack) => pack.name));
    brought = { file, fileName, reading, ticked };
    stored = null;
    dialog.element.focus();
  }

  /** @param {NonNullable<typeof brought>} source */
  function preview(source) {
    const { reading, ticked } = source;
    const stale = reading.packs.some((pack) => pack.chosen !== ticked.has(pack.name));
    /** @param {boolean} alone */
    const finishing = (alone) => !task.busy && (() => task.run(() => finish(reading.deck, alone)));
    const reread = () => task.run(() => read(source.file, source.fileName, [...ticked]));
    /** @param {{target: HTMLInputElement}} event */
    const oninput = (event) => {
      name = event.target.value;
    };
    const actions = seat
      ? [
          button(".button.go", t("play_alone"), finishing(true)),
          button(".button", t("mix_in"), finishing(false)),
        ]
      : [button(".button.go", t("save"), finishing(true))];
    return [
      textField(t("deck_name"), { value: name, maxlength: api.LONGEST_NAME, oninput }),
      h("p.deck-size", null, t("cards", { count: api.sizeOf(reading.deck) })),
      warningsOf(reading),
      reading.packs.length > 1 && packChoice(reading.packs, ticked),
      seat && toggle({ label: t("keep"), hint: t("keep_hint"), on: keep, set: setKeep }),
      ...browser.show(reading.deck),
      button(".link", t("another"), !task.busy && startOver),
      h(
        "div.deck-foot.stack",
        null,
        task.status(t("working")),
        h(
          "div.row",
          null,
          stale
            ? button(".button.primary", t("use_packs"), ticked.size > 0 && !task.busy && reread)
            : actions,
        ),
      ),
    ];
  }

  /**
   * @param {api.Pack[]} packs
   * @param {Set<string>} ticked
   */
  function packChoice(packs, ticked) {
    /**
     * @param {api.Pack[]} some
     * @param {boolean} on
     */
    function tick(some, on) {
      for (const pack of some) on ? ticked.add(pack.name) : ticked.delete(pack.name);
      dialog.refresh();
    }
    const rows = packs.map((pack) => {
      const checked = ticked.has(pack.name);
      return h(
        "label.deck-pack",
        null,
        h("input", { type: "checkbox", checked, onchange: () => tick([pack], !checked) }),
        h("span", { dir: "auto" }, pack.name),
        h("small", null, t("pack_size", { situations: pack.situations, reactions: pack.reactions })),
      );
    });
    return h(
      "details.deck-fold",
      { open: packs.length <= 6 },
      h("summary", null, t("packs", { chosen: ticked.size, all: packs.length })),
      button(".link", t("all_packs"), () => tick(packs, true)),
      button(".link", t("no_packs"), () => tick(packs, false)),
      rows,
    );
  }

  /** @param {boolean} on */
  function setKeep(on) {
    keep = on;
    dialog.refresh();
  }

  function startOver() {
    brought = null;
    task.problem = "";
    dialog.refresh();
    dialog.element.focus();
  }

  /**
   * @param {Deck} deck
   * @param {boolean} alone
   */
  async function finish(deck, alone) {
    const file = api.fileOf({ ...deck, name });
    // If the room refuses it, a second try does not save a second copy.
    stored = stored ?? (await (seat && !keep ? api.lend(seat, file) : api.save(file)));
    if (stored.token) shelve(stored);
    await use(stored, alone);
    dialog.close();
  }
}
