/**
 * No control that turns up under a tapping finger acts at once. Wherever someone has lately pressed, one that
 * appears, comes into use, is uncovered or slides in takes no tap until it has settled and the finger has paused.
 *
 * `data-means` makes a control count as new when that changes. Within `data-weighty` it settles for longer.
 * One with `data-at-once`, such as a slap, is never held up.
 */

export const SETTLE_MS = 400;
const WEIGHTY_SETTLE_MS = 1000;
const PRESS_KEPT_MS = 15_000;
const PRESSES_KEPT = 6;
const FINGER_PX = 16;
const CONTROL = "a[href], button, select, summary";

/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */

/** @type {{box: Box, at: number, racing: boolean}[]} */
let presses = [];
/** The controls within those boxes, and what each meant. @type {Map<HTMLElement, string | undefined>} */
let underFingers = new Map();
/** Each one's timer. @type {Map<HTMLElement, number>} */
const settling = new Map();

/** @param {Box} a @param {Box} b */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @param {HTMLElement} control */
function isUnderAFinger(control) {
  if (control.matches(":disabled, [data-at-once], [inert] *")) return false;
  const place = control.getBoundingClientRect();
  return presses.some(({ box }) => overlap(box, place)) && getComputedStyle(control).visibility === "visible";
}

/** Gives the controls that were not there at the last look. */
function look() {
  const before = underFingers;
  presses = presses.filter(({ at }) => performance.now() - at < PRESS_KEPT_MS);
  const all = /** @type {HTMLElement[]} */ (presses.length ? [...document.querySelectorAll(CONTROL)] : []);
  const here = all.filter(isUnderAFinger);
  underFingers = new Map(here.map((control) => [control, control.dataset.means]));
  return here.filter((control) => !before.has(control) || before.get(control) !== control.dataset.means);
}

/** @param {HTMLElement} control */
function settle(control) {
  clearTimeout(settling.get(control));
  control.toggleAttribute("data-settling", true);
  const release = () => settling.delete(control) && control.removeAttribute("data-settling");
  settling.set(
    control,
    setTimeout(release, control.closest("[data-weighty]") ? WEIGHTY_SETTLE_MS : SETTLE_MS),
  );
}

/** @param {PointerEvent} event */
function notePress({ clientX: x, clientY: y, target }) {
  const finger = { left: x - FINGER_PX, right: x + FINGER_PX, top: y - FINGER_PX, bottom: y + FINGER_PX };
  const pressed = target instanceof Element ? target.closest(CONTROL) : null;
  const press = {
    box: pressed?.getBoundingClientRect() ?? finger,
    at: performance.now(),
    racing: Boolean(pressed?.matches("[data-at-once]")),
  };
  // A finger that presses here has left where it was, except in a race, where several tap at once.
  presses = [press, ...presses.filter(({ racing }) => racing)].slice(0, PRESSES_KEPT);
  look();
  if (pressed) return;
  for (const control of settling.keys())
    if (overlap(finger, control.getBoundingClientRect())) settle(control);
}

addEventListener("pointerdown", notePress, true);
// What people scroll into place is no surprise to them.
addEventListener("scroll", look, true);
// Looking forces a layout, which the frame of a slap cannot spare for a decoration or an announcement.
new MutationObserver((changes) => {
  if (changes.some(({ target }) => !(/** @type {Element} */ (target).closest("[aria-hidden], [aria-live]"))))
    look().forEach(settle);
}).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["class", "disabled", "data-means"],
});
