/** What the forms for hosting and joining share. */

import { textField } from "../../kit/fields.js";
import { recall, remember, tokenKey } from "../../kit/memory.js";
import { t } from "../../kit/words.js";
import { go } from "./navigation.js";

export function nameField() {
  return textField(t("your_name"), {
    name: "name",
    defaultValue: recall("name"),
    autocomplete: "nickname",
    autocapitalize: "words",
    enterkeyhint: "go",
    spellcheck: false,
    autofocus: true,
  });
}

/** @param {string} label */
export function passwordField(label) {
  // It is said aloud across a room, so it is shown, and no password manager should keep it.
  return textField(label, {
    name: "password",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
  });
}

/** @param {{code: string, token: string, name?: string, tv?: boolean}} seat */
export function enter({ code, token, name, tv }) {
  remember(tokenKey(code, tv), token);
  if (name) remember("name", name);
  go(`${tv ? "tv" : "r"}/${code}`);
}
