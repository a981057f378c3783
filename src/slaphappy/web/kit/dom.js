/**
 * Describing markup, and patching the page to match. An element that is described again is kept, and with it
 * its focus, typed text, scroll position and any tap in progress. Strings only ever become text nodes.
 *
 * @typedef {Record<string, any>} Props
 * @typedef {{selector: string, props: Props, children: Child[]}} Sketch
 * @typedef {Sketch | Node | string | number | boolean | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[] | (Leaf | Leaf[] | (Leaf | Leaf[])[])[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Map<string | Node, Node>>} */
const childrenOf = new WeakMap();
/** @type {WeakMap<Node, Props>} */
const propsOf = new WeakMap();

/**
 * `h("button.big", {onclick, disabled: true}, "Start")`. Props are attributes, except for `key` (identity among
 * siblings), `class` (added to the selector's), `style` (an object), `on…` (listeners), `ref` (called once with
 * the new element), `value` and `checked`. Null, undefined and booleans among the children are left out.
 *
 * @param {string} selector
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {Sketch}
 */
export function h(selector, props, ...children) {
  return { selector, props: props ?? {}, children };
}

/**
 * Make the children of `parent` match. Those that other code put there are left alone.
 *
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  const focused = document.activeElement;
  patchChildren(parent, children);
  // Moving an element among its siblings blurs it.
  if (focused instanceof HTMLElement && focused.isConnected && document.activeElement === document.body) {
    focused.focus({ preventScroll: true });
  }
}

/**
 * A real element, for code that keeps and changes it by hand.
 *
 * @param {Sketch} sketch
 */
export function build(sketch) {
  return /** @type {HTMLElement} */ (patch(undefined, sketch, document.body));
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
function patchChildren(parent, children) {
  const before = childrenOf.get(parent) ?? new Map();
  /** @type {Map<string | Node, Node>} */
  const after = new Map();
  /** @type {Map<string, number>} */
  const seen = new Map();
  for (const child of /** @type {Leaf[]} */ (children.flat(8))) {
    if (child === null || child === undefined || typeof child === "boolean" || child === "") continue;
    if (child instanceof Node) {
      after.set(child, child);
      continue;
    }
    const kind = typeof child === "object" ? `${child.selector} ${child.props.key ?? ""}` : "";
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    const key = `${seen.get(kind)} ${kind}`;
    const old = before.get(key);
    after.set(key, typeof child === "object" ? patch(old, child, parent) : patchText(old, String(child)));
  }
  for (const [key, node] of before) {
    if (!after.has(key) && node.parentNode === parent) parent.removeChild(node);
  }
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const node of after.values()) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  childrenOf.set(parent, after);
}

/**
 * @param {Node | undefined} node
 * @param {string} text
 */
function patchText(node, text) {
  if (!node) return document.createTextNode(text);
  if (node.nodeValue !== text) node.nodeValue = text;
  return node;
}

/**
 * @param {Node | undefined} node
 * @param {Sketch} sketch
 * @param {Element} parent
 */
function patch(node, { selector, props, children }, parent) {
  const [tag, ...classes] = selector.split(".");
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  const element = /** @type {HTMLInputElement} */ (
    node ?? (inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag))
  );
  const old = propsOf.get(element) ?? {};
  /** @type {Props} */
  const now = { ...props, class: [...classes, props.class].flat().filter(Boolean).join(" ") || null };
  propsOf.set(element, now);
  for (const name of Object.keys({ ...old, ...now })) {
    if (now[name] !== old[name]) setProp(element, name, now[name], old[name]);
  }
  if (children.length || childrenOf.has(element)) patchChildren(element, children);
  if ("checked" in now) element.checked = Boolean(now.checked);
  if ("value" in now) setValue(element, now.value, old.value);
  if (!node) now.ref?.(element);
  return element;
}

/**
 * A field's text is replaced only when the described value changes, so what is being typed stays.
 *
 * @param {HTMLInputElement} field
 * @param {unknown} value
 * @param {unknown} old
 */
function setValue(field, value, old) {
  const idleList = field.tagName === "SELECT" && document.activeElement !== field;
  if ((value !== old || idleList) && field.value !== String(value ?? "")) field.value = String(value ?? "");
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 * @param {any} old
 */
function setProp(element, name, value, old) {
  if (name === "key" || name === "ref" || name === "checked" || name === "value") return;
  if (name === "style") {
    for (const property of Object.keys({ ...old, ...value })) {
      element.style.setProperty(property, String(value?.[property] ?? ""));
    }
  } else if (name.startsWith("on")) {
    if (old) element.removeEventListener(name.slice(2), old);
    if (value) element.addEventListener(name.slice(2), value);
  } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
}
