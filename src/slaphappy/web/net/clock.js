const SAMPLES_KEPT = 20;
// Two honest samples differ by their round trips at most, and by this much drift.
const DRIFT_MS = 5;
const SLEEP_MS = 1000;

/** The server's clock, worked out from pongs. The quickest recent round trip is the one to trust. */
export class Clock {
  constructor() {
    /** @type {{offset: number, trip: number}[]} */
    this.samples = [];
    this.wallOffset = Date.now() - performance.now();
    this.offset = this.wallOffset;
  }

  now() {
    return performance.now() + this.offset;
  }

  /**
   * @param {number} sent
   * @param {number} serverTime
   * @param {number} received
   */
  learn(sent, serverTime, received) {
    const trip = received - sent;
    const offset = serverTime - (sent + trip / 2);
    // Samples that this one contradicts are from before one of the clocks jumped.
    const agreeing = this.samples.filter(
      (old) => Math.abs(old.offset - offset) <= (old.trip + trip) / 2 + DRIFT_MS,
    );
    this.samples = [...agreeing, { offset, trip }].slice(-SAMPLES_KEPT);
    this.offset = this.samples.reduce((best, next) => (next.trip <= best.trip ? next : best)).offset;
  }

  /** Whether the device slept since this was last asked: `performance.now()` stops in sleep, and the date does not. */
  slept() {
    const missed = Date.now() - performance.now() - this.wallOffset;
    this.wallOffset += missed;
    if (Math.abs(missed) < SLEEP_MS) return false;
    this.offset += missed;
    this.samples = [];
    return true;
  }
}
