import { COLOURS } from "./avatar.js";
import { h } from "./dom.js";

const PIECES = 28;

/** It falls once, over the nearest positioned ancestor. */
export function confetti() {
  // Strides that share no factor with 100 scatter the pieces, and the same way on every drawing.
  const pieces = Array.from({ length: PIECES }, (_, piece) =>
    h("i", {
      style: {
        left: `${(piece * 37) % 100}%`,
        background: COLOURS[piece % COLOURS.length],
        "animation-delay": `${((piece * 53) % 100) * 8}ms`,
        "animation-duration": `${1500 + ((piece * 71) % 100) * 12}ms`,
      },
    }),
  );
  return h("div.confetti", { "aria-hidden": true }, pieces);
}
