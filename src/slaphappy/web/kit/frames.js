const USUAL_FRAME_MS = 1000 / 60;
// Animation frames stop in a hidden tab, so a timer stands behind them.
const BACKSTOP_MS = 250;

/**
 * Calls back in the animation frame nearest a time, or soon after it if no frames come.
 * @param {() => number} due The time on the page's clock. It is asked every frame, as the estimate may improve.
 * @param {() => void} callback
 * @returns {() => void} Cancels it.
 */
export function inFrameNearest(due, callback) {
  let last = 0;
  let frameLength = USUAL_FRAME_MS;
  let frame = requestAnimationFrame(look);
  let timer = setTimeout(backstop, Math.max(0, due() - performance.now()) + BACKSTOP_MS);

  /** @param {number} time */
  function look(time) {
    if (last && time > last) frameLength = Math.min(frameLength, time - last);
    last = time;
    if (Math.max(time + frameLength / 2, performance.now()) >= due()) finish();
    else frame = requestAnimationFrame(look);
  }

  function backstop() {
    const left = due() - performance.now();
    if (left > 0) timer = setTimeout(backstop, left + BACKSTOP_MS);
    else finish();
  }

  function finish() {
    cancel();
    callback();
  }

  function cancel() {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  }
  return cancel;
}

/**
 * Called in an animation frame, this calls back once that frame is painted.
 * @param {() => void} callback
 */
export function afterPaint(callback) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(0);
}
