/** What has been typed and not yet sent. It outlasts a closed dialog and a reload, for as long as the tab. */

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** Where storage is blocked or full. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name */
const keyOf = (name) => `slaphappy:draft:${location.pathname}:${name}`;

/** @param {string} name */
export function draftOf(name) {
  try {
    return unsaved.get(keyOf(name)) ?? sessionStorage.getItem(keyOf(name)) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} text An empty one forgets it. */
export function keepDraft(name, text) {
  store(keyOf(name), text);
}

/** @param {string} key @param {string} text */
function store(key, text) {
  try {
    if (text) sessionStorage.setItem(key, text);
    else sessionStorage.removeItem(key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** Each field's key, fixed as it appears, since a form may be done with after the page has turned. */
const keys = new WeakMap();

/** @param {Field | null} field */
function restore(field) {
  if (!field) return;
  const name = `${field.closest(".dialog")?.getAttribute("aria-label") ?? ""}:${field.name}`;
  keys.set(field, keyOf(name));
  field.value = draftOf(name) || field.value;
  field.addEventListener("input", () => store(keys.get(field), field.value));
}

/** Props for a field that has no `value` of its own, and keeps its text. @param {string} name */
export const drafted = (name) => ({ name, ref: restore });

/** @param {HTMLFormElement} form @param {Record<string, string>} [sent] A field that says more by now is kept. */
export function forgetDrafts(form, sent) {
  for (const field of /** @type {Field[]} */ ([...form.elements]))
    if (keys.has(field) && (!sent || sent[field.name] === field.value)) store(keys.get(field), "");
}
