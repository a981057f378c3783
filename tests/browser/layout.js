// What is cut off, overlapping or too small to tap on the page as it stands. With a dialog open, in that dialog.
// biome-ignore lint/correctness/noUnusedVariables: layout.py calls it.
function layoutFaults() {
  const SLACK = 2;
  const TARGET = 43.5;
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  const root = [...document.querySelectorAll(".dialog")].pop() ?? document.body;
  const faults = new Set();
  const label = (node) => `"${(node.getAttribute?.("aria-label") ?? node.textContent).trim().slice(0, 30)}"`;
  const shows = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".unseen, .toasts, option, textarea, noscript");
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isSolid = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const outSideways = (box, frame) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const outUpright = (box, frame) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;

  // The part of the box that shows. It is cut off if some of the rest cannot be scrolled to.
  function seenPart(box, element, name) {
    let seen = box;
    let fixed = false;
    for (let parent = element; parent && parent !== document.body; parent = parent.parentElement) {
      const style = getComputedStyle(parent);
      const frame = parent.getBoundingClientRect();
      fixed ||= style.position === "fixed";
      if (style.overflowX === "visible" || !isSolid(seen)) continue;
      const shortened = parent.matches(".clamp") || style.textOverflow === "ellipsis";
      const scroller = ["auto", "scroll"].includes(style.overflowY);
      const aboveReach = scroller && seen.top < frame.top - parent.scrollTop - SLACK;
      if (!shortened && (outSideways(seen, frame) || aboveReach || (!scroller && outUpright(seen, frame)))) {
        faults.add(`cut off: ${name}`);
      }
      seen = meet(seen, frame);
      // What is pinned to the top is opaque, and the rest scrolls under it.
      const pinned = scroller && parent.querySelector("[data-pinned]");
      if (pinned && !pinned.contains(element))
        seen.top = Math.max(seen.top, pinned.getBoundingClientRect().bottom);
    }
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (isSolid(seen) && (outSideways(seen, screen) || (fixed && outUpright(seen, screen)))) {
      faults.add(`off the screen: ${name}`);
    }
    return seen;
  }

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || !shows(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const trim = (bottom - top) / 4;
      const box = seenPart({ left, right, top: top + trim, bottom: bottom - trim }, element, label(node));
      if (isSolid(box)) lines.push({ node, element, box });
    }
  }

  const controls = [];
  for (const element of [...root.querySelectorAll(CONTROLS)].filter(shows)) {
    const inSentence = getComputedStyle(element).display === "inline" && !element.querySelector("img");
    const target = element.matches("input") ? (element.closest("label") ?? element) : element;
    if (!inSentence && Math.min(target.offsetWidth, target.offsetHeight) < TARGET) {
      faults.add(`small target: ${label(element)} is ${target.offsetWidth} x ${target.offsetHeight}`);
    }
    if (!inSentence)
      controls.push({
        element,
        box: seenPart(element.getBoundingClientRect(), element.parentElement, label(element)),
      });
  }

  // Rotated text has a box far larger than its letters, so lines of one block are never compared.
  const blockOf = (element) =>
    getComputedStyle(element).display === "inline" ? blockOf(element.parentElement) : element;
  lines.forEach((line, index) => {
    for (const other of lines.slice(index + 1)) {
      if (isSolid(meet(line.box, other.box)) && blockOf(line.element) !== blockOf(other.element)) {
        faults.add(`overlap: ${label(line.node)} and ${label(other.node)}`);
      }
    }
    for (const { element, box } of controls) {
      // A pad that is tapped through the text above it hides nothing.
      const through = getComputedStyle(line.element).pointerEvents === "none";
      if (!through && !element.contains(line.node) && isSolid(meet(line.box, box))) {
        faults.add(`overlap: ${label(line.node)} and the control ${label(element)}`);
      }
    }
  });

  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if (document.documentElement.matches(".tv") && innerWidth >= 1920) {
    for (const box of [...root.querySelectorAll(".scroller, .cover, .dialog-body")].filter(shows)) {
      if (box.scrollHeight > box.clientHeight + SLACK) faults.add("a TV cannot be scrolled");
    }
  }
  return [...faults];
}
