// On a TV: text that is under 3 % of the height, and text that is out of view or would need scrolling to.
// biome-ignore lint/correctness/noUnusedVariables: test_tv.py calls it.
function sofaFaults() {
  const faults = new Set();
  const root = document.querySelector(".dialog") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    const shows = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!data.trim() || !shows || element.closest(".unseen, script, noscript")) continue;
    const share = (100 * Number.parseFloat(getComputedStyle(element).fontSize)) / innerHeight;
    if (share < 3) faults.add(`${share.toFixed(1)} %: ${data.slice(0, 30)}`);
    const { top, bottom } = element.getBoundingClientRect();
    if (top < -2 || bottom > innerHeight + 2) faults.add(`out of view: ${data.slice(0, 30)}`);
  }
  for (const box of root.querySelectorAll(".scroller, .cover, .dialog-body, .slap-finish, .tv-bar")) {
    const shows = box.checkVisibility({ visibilityProperty: true });
    if (shows && box.scrollHeight > box.clientHeight + 2) faults.add(`overflows: ${box.className}`);
  }
  return [...faults];
}
