/** Moving between pages without loading again, and keeping a stray Back from ending someone's game. */

import { closeTopDialog } from "../../kit/dialog.js";
import { address, whereabouts } from "../../kit/site.js";
import { toast } from "../../kit/toast.js";
import { t } from "../../kit/words.js";

const SPARE = "spare";

let show = () => {};
let shownPath = "";

/** @param {() => void} showPage */
export function startRouting(showPage) {
  show = () => {
    shownPath = location.pathname;
    showPage();
  };
  addEventListener("popstate", () => {
    if (location.pathname !== shownPath) show();
    else if (history.state !== SPARE && !closeTopDialog()) toast(t("back_again"));
  });
  show();
}

/** @param {string} [path] Without one, the present page is shown afresh. */
export function go(path = whereabouts().join("/")) {
  if (address(path) !== location.pathname) history.pushState(null, "", address(path));
  show();
}

/** Add a history entry for Back to use up. Call it on a tap, as browsers skip entries that were made without one. */
export function cushionBack() {
  if (history.state !== SPARE) history.pushState(SPARE, "");
}
