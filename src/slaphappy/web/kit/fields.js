/** Labelled form controls. */

import { h } from "./dom.js";
import { drafted, forgetDrafts } from "./drafts.js";

/** @typedef {import("./dom.js").Props} Props */

/**
 * @param {string} label
 * @param {Props} props
 */
export function textField(label, props) {
  const draft = props.name && !("value" in props) && drafted(props.name);
  return h("label.field", h("span", label), h("input", { type: "text", dir: "auto", ...draft, ...props }));
}

/**
 * @param {{label: string, hint?: string, on: boolean, disabled?: boolean, set: (on: boolean) => void}} toggle
 */
export function toggle({ label, hint, on, disabled, set }) {
  return h(
    "button.toggle",
    { key: label, role: "switch", "aria-checked": on, disabled, onclick: () => set(!on) },
    h("span", h("b", label), hint && h("small", hint)),
    h("span.knob"),
  );
}

/**
 * A few choices side by side, of which one is on.
 *
 * @template T
 * @param {{label: string, hint?: string, value: T, options: [T, string][], set: (value: T) => void}} choice
 */
export function choice({ label, hint, value, options, set }) {
  const buttons = options.map(([option, text]) =>
    h("button", { key: text, "aria-pressed": option === value, onclick: () => set(option) }, text),
  );
  return h(
    "div.field",
    { key: label, role: "group", "aria-label": label },
    h("span", label),
    h("div.choice", buttons),
    hint && h("small", hint),
  );
}

/**
 * One of many, from the system's own list.
 *
 * @template T
 * @param {{label: string, hint?: string, value: T, options: [T, string][], set: (value: T) => void}} list
 */
export function dropDown({ label, hint, value, options, set }) {
  /** @param {Event} event */
  const onchange = (event) => set(options[/** @type {HTMLSelectElement} */ (event.target).selectedIndex][0]);
  const items = options.map(([option, text]) => h("option", { key: option, value: String(option) }, text));
  return h(
    "label.field",
    { key: label },
    h("span", label),
    h("select", { value: String(value), onchange }, items),
    hint && h("small", hint),
  );
}

/**
 * A form that hands over what was typed, by each field's name, and does not load a page.
 *
 * @param {(typed: Record<string, string>, form: HTMLFormElement) => unknown} submit If it fails it gives
 *   false, at once or in time, and the text is kept.
 * @param {...import("./dom.js").Child} children
 */
export function form(submit, ...children) {
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.target);
    const typed = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)));
    if ((await submit(typed, element)) !== false) forgetDrafts(element, typed);
  }
  const onreset = (/** @type {{target: HTMLFormElement}} */ { target }) => forgetDrafts(target);
  return h("form.stack", { onsubmit, onreset, novalidate: true }, ...children);
}

/**
 * @param {import("./dom.js").Child} label
 * @param {(() => unknown) | false} onclick False while it is out of use.
 */
export function button(label, onclick, classes = "button") {
  // Keyed, so that a button under a finger never turns into its neighbour.
  const key = typeof label === "string" && label;
  return h(`button.${classes}`, { key, type: "button", disabled: !onclick, onclick: onclick || null }, label);
}
