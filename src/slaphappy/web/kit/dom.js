/** Describing markup and keeping the page like it, through Preact. Strings only ever become text. */

import { Component, createElement, isValidElement, render } from "../vendor/preact/preact.js";

export { Component };

/**
 * @typedef {Record<string, any>} Props
 * @typedef {import("../vendor/preact/preact.js").ComponentChildren} Child
 */

const TICK_MS = 250;
// A longer timer would overflow, and fire at once.
const LONGEST_WAIT_MS = 3_600_000;

/** @type {Map<Element, () => Child>} */
const roots = new Map();
let drawing = false;
let stale = false;
let alarm = { at: Infinity, timer: 0 };

/**
 * `h("button.big", {onclick}, "Start")`. The props are Preact's, and may be left out. `class` may be a list.
 *
 * @param {string | import("../vendor/preact/preact.js").ComponentType<any>} kind A selector, or a component.
 * @param {...(Props | Child)} rest
 * @returns {Child}
 */
export function h(kind, ...rest) {
  const hasProps = rest[0]?.constructor === Object && !isValidElement(rest[0]);
  const props = /** @type {Props} */ (hasProps ? rest.shift() : {});
  if (typeof kind !== "string") return createElement(kind, props);
  const [tag, ...classes] = kind.split(".");
  const all = {
    ...(tag === "button" && props.onclick && { type: "button" }),
    ...props,
    // An element of other classes is another element, so its animation plays and it inherits no focus.
    key: `${kind} ${props.key}`,
    class: [classes, props.class].flat().filter(Boolean).join(" ") || undefined,
  };
  return createElement(tag, all, ...rest.flat(8));
}

/**
 * Fill an element with a drawing, now and on every `redraw`, until the function that this returns is called.
 *
 * @param {Element} parent
 * @param {() => Child} draw
 */
export function mount(parent, draw) {
  roots.set(parent, draw);
  if (drawing) render(draw(), parent);
  redraw();
  return () => roots.delete(parent) && render(null, parent);
}

/** Bring the page and its dialogs up to date, at once. Call it after changing anything that they show. */
export function redraw() {
  stale = true;
  if (drawing) return;
  drawing = true;
  try {
    while (stale) {
      stale = false;
      for (const [parent, draw] of roots) render(draw(), parent);
    }
  } finally {
    drawing = false;
  }
}

/** Whether a moment has come. If it has not, the page is redrawn when it does. @param {number} msAway */
export function hasCome(msAway) {
  const at = performance.now() + msAway;
  if (msAway > 0 && at < alarm.at) {
    clearTimeout(alarm.timer);
    const ring = () => {
      alarm.at = Infinity;
      redraw();
    };
    alarm = { at, timer: setTimeout(ring, Math.min(msAway, LONGEST_WAIT_MS)) };
  }
  return msAway <= 0;
}

/** @extends {Component<Props>} */
class Ticking extends Component {
  componentDidMount() {
    this.timer = setInterval(() => this.forceUpdate(), TICK_MS);
  }

  componentWillUnmount() {
    clearInterval(this.timer);
  }

  render() {
    return this.props.draw();
  }
}

/** A countdown, which redraws only itself. @param {() => Child} draw */
export const ticking = (draw) => h(Ticking, { key: "ticking", draw });

/** A real element, for code that keeps and changes it by hand. @param {Child} drawn */
export function build(drawn) {
  const holder = document.createElement("div");
  render(drawn, holder);
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}

/** Such an element's place in a drawing. @param {...Element} elements */
export function embed(...elements) {
  const ref = (/** @type {Element | null} */ place) =>
    place?.contains(elements[0]) || place?.append(...elements);
  return h("div.embedded", { ref });
}
