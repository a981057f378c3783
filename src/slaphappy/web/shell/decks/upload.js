/** Bringing a deck: choose files or paste, then look it over. */

/** @import { Deck, Entry, Reading, Sent } from "./api.js" */
/** @import { PartChoice } from "../../net/protocol.js" */

import { openDialog } from "../../kit/dialog.js";
import { h, redraw } from "../../kit/dom.js";
import { draftOf, keepDraft } from "../../kit/drafts.js";
import { button, form, textField, toggle } from "../../kit/fields.js";
import { t } from "../../kit/words.js";
import * as api from "./api.js";
import { layoutsOf } from "./layout.js";
import { Browser, warningsOf } from "./parts.js";
import { shelve } from "./shelf.js";
import { problem, Task } from "./task.js";

const DECK_LINK = /^\s*https?:\/\/\S+\/decks\/([\w-]+)[/.]?(#\S*)?\s*$/;

// It outlasts the dialog, as what was pasted does, until it has made a deck.
/** @type {{files: Sent[], packs: string[], choices: PartChoice[], reading: Reading, ticked: Set<string>} | null} */
let brought = null;
let name = "";

/**
 * @param {object} options
 * @param {api.Seat} [options.seat] Given in a lobby, where a deck is played and need not be saved.
 * @param {(entry: Entry, alone: boolean) => Promise<unknown>} options.use
 */
export function openUpload({ seat, use }) {
  const task = new Task();
  const browser = new Browser();
  /** @type {Entry | null} */
  let stored = null;
  let keep = true;
  const dialog = openDialog({
    title: t("bring_title"),
    body: () => (brought ? preview(brought) : chooser()),
  });

  /** @param {string} label @param {string} classes */
  function picker(label, classes) {
    // No `accept`: phones grey out files whose type they do not know, and we go by content anyway.
    const input = h("input", { type: "file", multiple: true, disabled: task.busy, onchange: pick });
    return h(`label.deck-picker.${classes}`, label, input);
  }

  function chooser() {
    /** @param {{target: HTMLTextAreaElement}} event */
    const oninput = (event) => keepDraft("pasted", event.target.value);
    const paste = {
      name: "text",
      rows: 5,
      dir: "auto",
      placeholder: t("paste_example"),
      defaultValue: draftOf("pasted"),
      oninput,
    };
    return [
      picker(t("choose_file"), "button.primary.big"),
      h("small", t("formats")),
      task.status(t("reading")),
      form(
        ({ text }) => task.run(() => readPasted(text)),
        h("label.field", h("span", t("paste")), h("textarea", paste)),
        h("button.button", { disabled: task.busy }, t("preview")),
      ),
    ];
  }

  /** @param {Event} event */
  function pick(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const picked = [...(input.files ?? [])];
    if (!picked.length) return;
    task.run(async () => {
      try {
        const files = [...(brought?.files ?? [])];
        const sizes = [...files.map(({ blob }) => blob.size), ...picked.map(({ size }) => size)];
        if (sizes.reduce((sum, size) => sum + size) > api.MOST_BYTES) throw problem(t("too_big"));
        if (sizes.length > api.MOST_FILES) throw problem(t("too_many_files", { most: api.MOST_FILES }));
        for (const file of picked) {
          // A copy, as a phone may withdraw the file before it is read again for other packs.
          const bytes = await file.arrayBuffer().catch(() => Promise.reject(problem(t("unreadable"))));
          files.push({ name: file.name, blob: new Blob([bytes]) });
        }
        await read(files, brought?.packs, brought?.choices);
      } finally {
        input.value = "";
      }
    });
  }

  /** @param {string} text */
  async function readPasted(text) {
    if (!text.trim()) throw problem(t("paste_first"));
    const id = DECK_LINK.exec(text)?.[1];
    if (!id) return read([{ name: "", blob: new Blob([text]) }]);
    const { deck } = await api.load(id);
    const entry = { id, name: deck.name, size: api.sizeOf(deck) };
    shelve(entry);
    keepDraft("pasted", "");
    await use(entry, false);
    dialog.close();
  }

  /**
   * @param {Sent[]} files
   * @param {string[]} [packs]
   * @param {PartChoice[]} [choices]
   */
  async function read(files, packs = [], choices = []) {
    const reading = await api.read(files, packs, choices);
    if (name === brought?.reading.deck.name || !brought) name = reading.deck.name;
    const ticked = new Set(reading.packs.filter((pack) => pack.chosen).map((pack) => pack.name));
    brought = { files, packs, choices, reading, ticked };
    stored = null;
    dialog.element.focus();
  }

  /** @param {NonNullable<typeof brought>} source */
  function preview(source) {
    const { files, packs, choices, reading, ticked } = source;
    const asking = reading.parts.some((part) => part.question);
    /** @param {PartChoice} choice */
    const correct = (choice) =>
      task.run(() => read(files, packs, [...choices.filter(({ part }) => part !== choice.part), choice]));
    const stale = reading.packs.some((pack) => pack.chosen !== ticked.has(pack.name));
    /** @param {boolean} alone */
    const finishing = (alone) => !task.busy && !asking && (() => task.run(() => finish(reading.deck, alone)));
    const reread = () => task.run(() => read(files, [...ticked], choices));
    /** @param {{target: HTMLInputElement}} event */
    const oninput = (event) => {
      name = event.target.value;
    };
    const [questions, settled] = layoutsOf(reading.parts, !task.busy && correct, choices.length > 0);
    const actions = seat
      ? [button(t("play_alone"), finishing(true), "button.go"), button(t("mix_in"), finishing(false))]
      : [button(t("decks_save"), finishing(true), "button.go")];
    return [
      questions,
      textField(t("deck_name"), { value: name, maxlength: api.LONGEST_NAME, oninput }),
      settled,
      h("p.deck-size", t("cards", { count: api.sizeOf(reading.deck) })),
      warningsOf(reading),
      picker(t("add_file"), "button"),
      reading.packs.length > 1 && packChoice(reading.packs, ticked),
      seat && toggle({ label: t("keep"), hint: t("keep_hint"), on: keep, set: setKeep }),
      ...browser.show(reading.deck),
      button(t("another"), !task.busy && startOver, "link"),
      h(
        "div.deck-foot.stack",
        task.status(t("working")),
        asking && !task.busy && h("small", t("answer_first")),
        h(
          "div.row",
          stale ? button(t("use_packs"), ticked.size > 0 && !task.busy && reread, "button.primary") : actions,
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
      redraw();
    }
    const rows = packs.map((pack) => {
      const checked = ticked.has(pack.name);
      return h(
        "label.deck-pack",
        h("input", { type: "checkbox", checked, onchange: () => tick([pack], !checked) }),
        h("span", { dir: "auto" }, pack.name),
        h("small", t("pack_size", { situations: pack.situations, reactions: pack.reactions })),
      );
    });
    return h(
      "details.deck-fold",
      { open: packs.length <= 6 },
      h("summary", t("packs", { chosen: ticked.size, all: packs.length })),
      button(t("all_packs"), () => tick(packs, true), "link"),
      button(t("no_packs"), () => tick(packs, false), "link"),
      rows,
    );
  }

  /** @param {boolean} on */
  function setKeep(on) {
    keep = on;
    redraw();
  }

  function startOver() {
    brought = null;
    task.problem = "";
    redraw();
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
    const wasPasted = brought?.files.some((file) => !file.name);
    await use(stored, alone);
    if (wasPasted) keepDraft("pasted", "");
    dialog.close();
    brought = null;
  }
}
