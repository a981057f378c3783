/** Labelled form controls. */

import { h } from "./dom.js";

/** @typedef {import("./dom.js").Props} Props */

/**
 * @param {string} label
 * @param {Props} props
 */
export function textField(label, props) {
  return h("label.field", null, h("span", null, label), h("input", { type: "text", dir: "auto", ...props }));
}

/**
 * @param {{label: string, hint?: string, on: boolean, disabled?: boolean, set: (on: boolean) => void}} toggle
 */
export function toggle({ label, hint, on, disabled, set }) {
  return h(
    "button.toggle",
    { key: label, type: "button", role: "switch", "aria-checked": on, disabled, onclick: () => set(!on) },
    h("span", null, h("b", null, label), hint && h("small", null, hint)),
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
    h(
      "button",
      { key: text, type: "button", "aria-pressed": option === value, onclick: () => set(option) },
      text,
    ),
  );
  return h(
    "div.field",
    { key: label, role: "group", "aria-label": label },
    h("span", null, label),
    h("div.choice", null, buttons),
    hint && h("small", null, hint),
  );
}

/**
 * One of many numbers, from the system's own list.
 *
 * @param {{label: string, hint?: string, value: number, options: [number, string][], set: (value: number) => void}} list
 */
export function dropDown({ label, hint, value, options, set }) {
  /** @param {Event} event */
  const onchange = (event) => set(Number(/** @type {HTMLSelectElement} */ (event.target).value));
  const items = options.map(([option, text]) => h("option", { key: option, value: option }, text));
  return h(
    "label.field",
    { key: label },
    h("span", null, label),
    h("select", { value, onchange }, items),
    hint && h("small", null, hint),
  );
}

/**
 * A form that hands over what was typed, by each field's name, and does not load a page.
 *
 * @param {(typed: Record<string, string>, form: HTMLFormElement) => void} submit
 * @param {...import("./dom.js").Child} children
 */
export function form(submit, ...children) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.target);
    submit(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element))), element);
  }
  return h("form.stack", { onsubmit, novalidate: true }, ...children);
}
