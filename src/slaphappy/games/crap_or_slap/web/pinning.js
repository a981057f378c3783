/** The prompt, the timer and the led card stay in view while the cards scroll under them. */

// Past this share of the table, as with very large text, they would leave too little room for the cards.
const MOST_PINNED = 0.65;

export function pinStage() {
  const scroller = /** @type {HTMLElement | null} */ (document.querySelector(".cos .scroller"));
  const [stage, spread] = [".cos-stage", ".cos-spread"].map(
    (part) => /** @type {HTMLElement | null} */ (scroller?.querySelector(part)),
  );
  if (!scroller || !stage) return;
  const above = spread && spread.offsetLeft < stage.offsetLeft + stage.offsetWidth / 2;
  const pinned = Boolean(above) && stage.offsetHeight <= scroller.clientHeight * MOST_PINNED;
  stage.toggleAttribute("data-pinned", pinned);
  // So that a card which is scrolled into view does not end up beneath them.
  scroller.style.scrollPaddingTop = pinned ? `${stage.offsetHeight}px` : "";
}
