import { catalogue } from "./catalogue.js";

export const t = catalogue({
  product: "slaphappy",
  "crap-or-slap": "Crap or Slap",
  "slap-dem-cheeks": "Slap Dem Cheeks",
  close: "Close",
  cancel: "Cancel",
  copied: "Copied!",
  copy_by_hand: "Copy this by hand: {text}",
  why: "Why? ({rule})",
  and: "{first} and {last}",
  comma: ", ",
  not_loaded: "That did not load. Check the Wi-Fi and try again.",
});

/** @param {string[]} names */
export function listOf(names) {
  if (names.length < 2) return names.join("");
  return t("and", { first: names.slice(0, -1).join(t("comma")), last: names[names.length - 1] });
}
