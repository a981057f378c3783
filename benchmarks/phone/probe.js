// Runs before the page's own scripts, and notes when frames are painted. It changes nothing that the page does.
// Times are on the wall clock, which this machine's server shares, so an error in the page's clock counts too.
(() => {
  /** @type {{flips: {id: number, at: number, painted: number}[], taps: {frames: number, ms: number}[]}} */
  const noted = { flips: [], taps: [] };
  /** @type {{id: number, at: number} | undefined} */
  let latest;
  const MOST_FRAMES = 30;

  /** A message posted during a frame is handled once the page has painted that frame. */
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    });

  // Asked for before the page's own callback, or it would queue behind what the page does after painting.
  let thisFrame = painted();
  const inFrame = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    inFrame((time) => {
      thisFrame = painted();
      callback(time);
    });

  window.WebSocket = class extends WebSocket {
    /** @param {string} url */
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        latest = JSON.parse(data).play?.window ?? latest;
      });
    }
  };

  // The pile is described afresh whenever it is drawn, and the first time after a window came is its flip.
  new MutationObserver(async (changes) => {
    const flip = latest;
    const drawn = changes.some(({ target }) => target instanceof Element && target.matches(".slap-pile"));
    if (!flip || !drawn || noted.flips.some(({ id }) => id === flip.id)) return;
    const note = { id: flip.id, at: flip.at, painted: NaN };
    noted.flips.push(note);
    const drawnAt = performance.now();
    const frameEnd = await thisFrame;
    // A card that was turned outside any frame is painted later.
    note.painted = performance.timeOrigin + (frameEnd >= drawnAt ? frameEnd : await painted());
  }).observe(document, { subtree: true, attributeFilter: ["aria-label"] });

  /** A hand where the finger landed, or a note that says why there is none. */
  const feedback = () => [
    document.querySelector(".slap-sprite:last-child > .slap-splat"),
    document.querySelector(".slap-pad:not([data-mood='']) .slap-note")?.textContent,
  ];

  addEventListener(
    "pointerdown",
    async ({ timeStamp }) => {
      const old = feedback();
      for (let frames = 1; frames <= MOST_FRAMES; frames++) {
        await new Promise(requestAnimationFrame);
        const shown = feedback().some((part, index) => part && part !== old[index]);
        const ms = (await painted()) - timeStamp;
        if (shown || frames === MOST_FRAMES) return noted.taps.push({ frames, ms });
      }
    },
    true,
  );

  Object.assign(window, { noted });
})();
