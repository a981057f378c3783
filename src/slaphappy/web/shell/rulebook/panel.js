/** The rulebook over a game, which goes on beneath it. */

import { openDialog } from "../../kit/dialog.js";
import { embed, h } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { loadStyle } from "../../kit/styles.js";
import { isFamily, language, t } from "../../kit/words.js";
import { Attempt } from "../../net/api.js";
import { fetchBook } from "./api.js";
import { CHAT, createTabs } from "./tabs.js";

/**
 * @typedef {ReturnType<typeof createTabs>} Tabs
 * @typedef {import("./api.js").Seat} Seat
 */

/**
 * By language, game and room, so that a conversation is still there when the panel is opened again.
 *
 * @type {Map<string, Tabs>}
 */
const kept = new Map();
/** @type {import("../../kit/dialog.js").Dialog | undefined} */
let showing;
/** @type {Seat | undefined} */
let seat;

/**
 * @param {object} options
 * @param {string} options.game
 * @param {string} [options.rule] Its number.
 * @param {"rules" | "chat"} [options.tab]
 * @param {Seat} [options.room] With this, the chat knows the table.
 * @param {() => import("../../kit/dom.js").Child} [options.banner]
 */
export function openRulebook({ game, rule, tab, room, banner }) {
  const key = `${language()} ${game} ${room?.code} ${isFamily()}`;
  const attempt = new Attempt();
  seat = room;
  showing?.close();
  const dialog = openDialog({
    title: t("rulebook_title"),
    banner,
    wide: true,
    body() {
      const tabs = kept.get(key);
      if (tabs) return embed(tabs.element);
      if (!attempt.problem) return h("p", { role: "status" }, t("loading"));
      return [attempt.alert(), button(t("retry"), load)];
    },
  });
  showing = dialog;
  dialog.element.classList.add("rb-dialog");

  async function load() {
    if (!kept.has(key)) await attempt.run(async () => kept.set(key, await makeTabs(game)));
    if (dialog.element.isConnected) kept.get(key)?.show(tab === "chat" ? CHAT : rule);
  }
  load();
}

/** @param {string} game */
async function makeTabs(game) {
  const [book] = await Promise.all([
    fetchBook(game),
    loadStyle("shell/rulebook/book.css"),
    loadStyle("shell/rulebook/tabs.css"),
  ]);
  const tabs = createTabs({
    game,
    book,
    seat: () => seat,
    scroller: () => /** @type {Element} */ (tabs.element.closest(".dialog-body")),
  });
  // The address is the room's, and must stay so.
  tabs.element.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[href^='#']");
    if (!link) return;
    event.preventDefault();
    tabs.show(link.getAttribute("href")?.slice(1));
  });
  return tabs;
}
