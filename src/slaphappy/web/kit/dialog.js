/** Modal dialogs. Safari has had <dialog> only since 15.4, so these are plain elements. */

import { build, h, mount, redraw } from "./dom.js";
import { button } from "./fields.js";
import { iconButton } from "./icons.js";
import { SETTLE_MS } from "./taps.js";
import { t } from "./words.js";

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {{element: HTMLElement, close: () => void, unsaved: () => boolean}} Dialog
 */

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex='0']";

/** @type {Dialog[]} */
const open = [];

/**
 * @param {object} options
 * @param {string | (() => string)} options.title A function, if the language can change while it is open.
 * @param {(dialog: Dialog) => Child} options.body Called again on each redraw. If it gives null, the dialog closes.
 * @param {() => Child} [options.banner] It stays in view above the body.
 * @param {boolean} [options.wide]
 * @param {() => boolean} [options.unsaved] While it says so, closing or reloading asks first.
 * @param {() => void} [options.onclose]
 * @returns {Dialog}
 */
export function openDialog({ title, body, banner, wide, unsaved = () => false, onclose }) {
  const named = () => (typeof title === "string" ? title : title());
  // A double tap asks twice for one whose code is still on its way.
  const twin = open.find(({ element }) => element.getAttribute("aria-label") === named());
  if (twin) return twin;
  const openedAt = performance.now();
  const opener = document.activeElement;
  const element = build(
    h("div.dialog", {
      role: "dialog",
      "aria-modal": true,
      tabindex: -1,
      class: wide && "wide",
    }),
  );
  // A drag that starts in a field and ends outside is a click on the veil too, and must not close it.
  let pressedVeil = false;
  const veil = build(h("div.veil"));
  veil.addEventListener("pointerdown", (event) => {
    // Nor must the second half of the double tap that opened it.
    pressedVeil = event.target === veil && event.timeStamp - openedAt > SETTLE_MS;
  });
  veil.addEventListener("click", (event) => pressedVeil && event.target === veil && dialog.close());

  function remove() {
    if (!open.includes(dialog)) return;
    open.splice(open.indexOf(dialog), 1);
    unmount();
    veil.remove();
    shutOutTheRest();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    onclose?.();
    redraw();
  }

  async function close() {
    if (!open.includes(dialog)) return;
    const question = {
      title: t("discard_title"),
      text: t("discard_text"),
      yes: t("discard"),
      no: t("keep_editing"),
    };
    if (!unsaved() || (await confirmFirst(question))) remove();
  }

  function content() {
    const drawn = body(dialog);
    if (drawn === null) queueMicrotask(remove);
    return drawn;
  }

  /** @type {Dialog} */
  const dialog = { element, close, unsaved };
  open.push(dialog);
  veil.append(element);
  document.body.append(veil);
  function heading() {
    const text = named();
    element.setAttribute("aria-label", text);
    return h("h2", text);
  }
  const unmount = mount(element, () => [
    h("div.dialog-head", heading(), iconButton("close", t("close"), { onclick: dialog.close })),
    banner?.(),
    h("div.dialog-body", content()),
  ]);
  shutOutTheRest();
  /** @type {HTMLElement} */ (element.querySelector("[autofocus]") ?? element).focus();
  return dialog;
}

/**
 * Ask before something that cannot be undone.
 *
 * @param {{title: string, text?: string | (string | false)[], yes: string, no?: string}} question
 * @returns {Promise<boolean>}
 */
export function confirmFirst({ title, text, yes, no = t("cancel") }) {
  return new Promise((resolve) => {
    const dialog = openDialog({
      title,
      onclose: () => resolve(false),
      body: ({ close }) => [
        [text].flat().map((sentence) => sentence && h("p", sentence)),
        h("div.row", button(no, close), button(yes, agree, "button.danger")),
      ],
    });
    function agree() {
      resolve(true);
      dialog.close();
    }
  });
}

export function hasDialog() {
  return open.length > 0;
}

/** Close the top dialog, and say whether there was one. */
export function closeTopDialog() {
  const top = open[open.length - 1];
  top?.close();
  return Boolean(top);
}

/** Close all but those that hold unsaved work. */
export function closeDialogs() {
  for (const dialog of [...open].reverse()) if (!dialog.unsaved()) dialog.close();
}

/**
 * Whether a game may take this key: no dialog is open, nobody is typing, and it is no browser shortcut.
 *
 * @param {KeyboardEvent} event
 */
export function isGameKey(event) {
  const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
  return !open.length && !typing && !event.ctrlKey && !event.metaKey && !event.altKey;
}

function shutOutTheRest() {
  const top = open[open.length - 1]?.element.parentElement;
  document.documentElement.classList.toggle("has-dialog", Boolean(top));
  for (const part of document.body.children) {
    const shut = Boolean(top) && part !== top && !part.hasAttribute("data-above-dialogs");
    part.toggleAttribute("inert", shut);
    if (shut) part.setAttribute("aria-hidden", "true");
    else part.removeAttribute("aria-hidden");
  }
}

addEventListener("beforeunload", (event) => open.some(({ unsaved }) => unsaved()) && event.preventDefault());

// The key that ends a word in Japanese or Chinese is the keyboard's alone. Safari tells it only by its code.
addEventListener(
  "keydown",
  (event) => (event.isComposing || event.keyCode === 229) && event.stopPropagation(),
  true,
);

document.addEventListener("keydown", (event) => {
  const top = open[open.length - 1];
  if (top && event.key === "Escape") top.close();
  if (!top || event.key !== "Tab") return;
  const stops = /** @type {HTMLElement[]} */ ([...top.element.querySelectorAll(FOCUSABLE)]).filter(
    (stop) => stop.getClientRects().length && !stop.matches(":disabled, [tabindex='-1']"),
  );
  const [edge, wrapTo] = event.shiftKey
    ? [stops[0], stops[stops.length - 1]]
    : [stops[stops.length - 1], stops[0]];
  const at = document.activeElement;
  if (at === edge || at === top.element || !top.element.contains(at)) {
    event.preventDefault();
    wrapTo.focus();
  }
});
