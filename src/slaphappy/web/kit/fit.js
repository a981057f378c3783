const SCALES = [1, 0.9, 0.8, 0.72, 0.64, 0.57, 0.5, 0.46, 0.42, 0.38, 0.34];
// The rest is for margins, shadows and tilted corners.
const MOST_FILLED = 0.97;

/** @type {WeakMap<Element, string>} */
const fitted = new WeakMap();

/**
 * Nobody can scroll a TV, or a passing moment. Lower `--fit`, which sizes the text inside, until it all shows.
 *
 * @param {Element | null} box
 */
export function shrinkToFit(box) {
  if (!(box instanceof HTMLElement)) return;
  const content = `${box.clientWidth} ${box.clientHeight} ${box.textContent}`;
  if (fitted.get(box) === content) return;
  fitted.set(box, content);
  // Offsets, unlike the scroll height, leave out what is in mid-animation.
  const parts = /** @type {HTMLElement[]} */ ([...box.children]).filter((part) => !part.matches(".confetti"));
  const { paddingTop, paddingBottom } = getComputedStyle(box);
  const room = box.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom);
  for (const scale of SCALES) {
    box.style.setProperty("--fit", String(scale));
    const last = parts[parts.length - 1];
    if (last.offsetTop + last.offsetHeight - parts[0].offsetTop <= room * MOST_FILLED) return;
  }
}
