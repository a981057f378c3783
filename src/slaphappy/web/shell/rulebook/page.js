/** The rules page. The server sends the whole book, which reads and prints without this. */

import { build } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { t, useLanguage } from "../../kit/words.js";
import { createTabs } from "./tabs.js";

useLanguage().then(() => {
  const sheet = /** @type {HTMLElement} */ (document.querySelector(".rb-sheet"));
  const book = /** @type {HTMLElement} */ (sheet.firstElementChild);
  const tabs = createTabs({
    game: document.body.dataset.game ?? "",
    book,
    seat: () => undefined,
    scroller: () => document.scrollingElement ?? document.documentElement,
    // So that Back, from a rule that the chat linked to, returns to the chat.
    ontab: (tab) =>
      history.replaceState(null, "", tab === "rules" ? location.pathname + location.search : `#${tab}`),
  });

  const followAddress = () => tabs.show(location.hash.slice(1));

  book.append(build(button(t("print"), () => print(), "button.rb-print")));
  sheet.append(tabs.element);
  addEventListener("hashchange", followAddress);
  // The browser scrolls to the anchor by itself as the page loads, and would undo an earlier move.
  addEventListener("load", followAddress);
  followAddress();
});
