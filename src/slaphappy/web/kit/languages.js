/** Choosing this screen's language. */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { address, LANGUAGES } from "./site.js";
import { language, t, useLanguage } from "./words.js";

const YEAR_SECONDS = 365 * 24 * 3600;

/** The server words some pages itself, so the choice is kept where it can see it. @param {string} tag */
function keep(tag) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs a secure context.
  document.cookie = `slaphappy-language=${tag}; path=${address("")}; max-age=${YEAR_SECONDS}; samesite=lax`;
}

if (new URLSearchParams(location.search).has("lang")) keep(language());

/** The window gets a "languagechosen" event once the page is in it. @param {string} tag */
async function choose(tag) {
  keep(tag);
  const here = new URL(location.href);
  here.searchParams.delete("lang");
  history.replaceState(history.state, "", here);
  await useLanguage(tag);
  dispatchEvent(new Event("languagechosen"));
}

/** A globe, which needs no reading, over the system's own list. */
export function languagePicker() {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => choose(target.value);
  const names = LANGUAGES.map(({ tag, name }) => h("option", { key: tag, value: tag, lang: tag }, name));
  return (
    LANGUAGES.length > 1 &&
    h(
      "label.language-picker",
      icon("globe"),
      h("select", { "aria-label": t("language"), value: language(), onchange }, names),
    )
  );
}
