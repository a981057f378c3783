/** The Rulebook, Chat and What if tabs, as both the rules page and the in-game panel show them. */

import { build, embed, h, mount, redraw } from "../../kit/dom.js";
import { iconButton } from "../../kit/icons.js";
import { t } from "../../kit/words.js";
import { createChat } from "./chat.js";
import { createWhatIf } from "./what_if.js";

/** @typedef {"rules" | "chat" | "what_if"} Tab */

/** The place of the Chat tab. A place that is no tab is an anchor in the book. */
export const CHAT = "chat";

/**
 * @param {object} options
 * @param {string} options.game
 * @param {HTMLElement} options.book
 * @param {() => import("./api.js").Seat | undefined} options.seat
 * @param {() => Element} options.scroller
 * @param {(tab: Tab) => void} [options.ontab] Called when a player picks a tab.
 */
export function createTabs({ game, book, seat, scroller, ontab }) {
  const element = build(h("div.rb"));
  /** @type {Map<string, string>} */
  const cards = new Map(JSON.parse(book.dataset.cards ?? "[]"));
  const panels = {
    rules: () => embed(book),
    chat: createChat({ game, seat, cards, suggestions: JSON.parse(book.dataset.suggestions ?? "[]") }),
    what_if: createWhatIf({ game, seat, cards }),
  };
  // A book need have no chat, and only pictured cards can be tapped in.
  const tabs = /** @type {Tab[]} */ (
    Object.keys(panels).slice(0, cards.size ? 3 : book.dataset.cards ? 2 : 1)
  );
  /** @type {Tab} */
  let current = "rules";
  let readTo = 0;

  /** @param {Tab} tab */
  function turnTo(tab) {
    if (tab === current) return;
    if (current === "rules") readTo = scroller().scrollTop;
    current = tab;
    redraw();
    scroller().scrollTop = tab === "rules" ? readTo : 0;
  }

  /** @param {Tab} tab */
  function pick(tab) {
    turnTo(tab);
    ontab?.(tab);
  }

  /** @param {string} [place] */
  function show(place) {
    turnTo(tabs.find((tab) => tab === place) ?? "rules");

    book.querySelector(".book-sought")?.classList.remove("book-sought");
    const sought = [...book.querySelectorAll("[id]")].find(
      (part) => part.id.toLowerCase() === place?.toLowerCase(),
    );
    if (!(sought instanceof HTMLElement)) return;
    sought.classList.add("book-sought");
    sought.tabIndex = -1;
    sought.focus({ preventScroll: true });
    // By hand, as old Safari has no scroll margin to keep it clear of the tabs.
    sought.scrollIntoView();
    const bar = /** @type {Element} */ (element.firstElementChild).getBoundingClientRect();
    scroller().scrollTop += sought.getBoundingClientRect().top - bar.bottom - 4;
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    const forwards = (event.key === "ArrowRight") === (getComputedStyle(element).direction === "ltr");
    pick(tabs[(tabs.indexOf(current) + (forwards ? 1 : tabs.length - 1)) % tabs.length]);
    /** @type {HTMLElement} */ (element.querySelector("[aria-selected='true']")).focus();
  }

  /** @param {Tab} tab */
  function tabButton(tab) {
    const chosen = tab === current;
    const aria = { role: "tab", "aria-selected": chosen, "aria-controls": `rb-${tab}` };
    return h("button", { ...aria, tabindex: chosen ? 0 : -1, onclick: () => pick(tab) }, t(tab));
  }

  /** @param {Tab} tab */
  function tabPanel(tab) {
    const props = { id: `rb-${tab}`, role: "tabpanel", "aria-label": t(tab), hidden: tab !== current };
    return h("div.rb-panel", props, panels[tab]());
  }

  mount(element, () => [
    h(
      "div.rb-bar",
      h(
        "div.rb-tabs",
        { role: "tablist", "aria-label": t("rulebook_title"), onkeydown },
        tabs.map(tabButton),
      ),
      iconButton("menu", t("contents"), { onclick: () => show("contents") }),
    ),
    tabs.map(tabPanel),
  ]);
  return { element, show };
}
