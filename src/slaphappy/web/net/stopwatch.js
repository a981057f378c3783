// Times slaps from the frame that showed the card, and tells the server who has not slapped.

import { inFrameNearest } from "../kit/frames.js";

/** @import { Hand, Session } from "./session.js" */
/** @import { WindowView } from "./protocol.js" */

// A touch reaches the page a little after it happened, so nobody is called quiet for the latest moment.
const INPUT_LAG_MS = 24;
// Fingers that land this close together are one hand, even if a card turns between them.
const ONE_HAND_MS = 120;
// A hand that was on its way when the pile was won still belongs in the photo finish.
const ON_ITS_WAY_MS = 1000;

/** One flipped card, as this screen showed it. Times are on the page's clock. */
class Showing {
  /** @param {WindowView} window */
  constructor({ id, beat }) {
    this.id = id;
    this.beat = beat;
    this.from = performance.now();
    this.until = Infinity;
    /** @type {number[]} */
    this.maySlap = [];
    /** @type {Set<number>} */
    this.slapped = new Set();
    /** How long the server has been told that the others were quiet. */
    this.quietFor = 0;
  }
}

export class Stopwatch {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    /** @type {Showing | null} */
    this.current = null;
    /** @type {Showing | null} */
    this.covered = null;
    /** @type {Map<number, number>} */
    this.touchedAt = new Map();
    /** Each report is due once its card has been seen for `ms`. @type {{window: number, ms: number}[]} */
    this.owed = [];
    this.cancelReport = () => {};
    this.report = this.report.bind(this);
    this.onAsk = (/** @type {Event} */ event) => this.owe(/** @type {CustomEvent} */ (event).detail);
    session.addEventListener("ask", this.onAsk);
    document.addEventListener("visibilitychange", this.report);
  }

  /**
   * Call this in the frame that shows a view.
   *
   * @param {WindowView | null | undefined} window
   * @param {Hand[]} hands
   * @returns {boolean} Whether a new card was turned.
   */
  see(window, hands) {
    const turned = !!window && window.id !== this.current?.id;
    if (this.current?.until === Infinity && (turned || !window)) this.current.until = performance.now();
    if (turned) {
      const showing = new Showing(window);
      [this.covered, this.current] = [this.current, showing];
      // The frame is painted only once all of its script has run, which takes a slow phone a while.
      queueMicrotask(() => {
        showing.from = performance.now();
        this.owe({ window: window.id, ms: window.beat });
      });
    }
    if (window && this.current) {
      this.current.maySlap = hands.filter((hand) => hand.may_slap).map((hand) => hand.member);
    }
    return turned;
  }

  /**
   * @param {number} member
   * @param {number} touchedAt The event's `timeStamp`.
   * @returns {"again" | "no_card" | "too_slow" | Promise<string>} Why nothing was sent, or else the code of the
   *   server's refusal, which is "" if the slap counts.
   */
  slap(member, touchedAt) {
    const sameHand = touchedAt - (this.touchedAt.get(member) ?? -Infinity) < ONE_HAND_MS;
    if (sameHand) return "again";
    this.touchedAt.set(member, touchedAt);
    const card = this.current && touchedAt < this.current.from ? this.covered : this.current;
    if (!card) return "no_card";
    if (touchedAt > card.until + ON_ITS_WAY_MS) return "no_card";
    if (card.slapped.has(member)) return "again";
    if (!card.maySlap.includes(member)) return "too_slow";
    card.slapped.add(member);
    // Whoever was called quiet for longer, as in a tab that was hidden, is held to it.
    const ms = Math.max(touchedAt - card.from, card.quietFor);
    return this.session
      .send({ t: "slap", window: card.id, ms, member }, { quietly: true })
      .then((refusal) => {
        if (!refusal) return "";
        // It did not count, so the server still waits to hear from this person.
        card.slapped.delete(member);
        if (card.quietFor) this.owe({ window: card.id, ms: card.quietFor });
        return refusal.code;
      });
  }

  /** @param {{window: number, ms: number}} report */
  owe(report) {
    this.owed.push(report);
    this.report();
  }

  /** Sends what is due, and waits for the rest. A question about a card that is still held back waits too. */
  report() {
    this.cancelReport();
    const card = this.current;
    if (!card) return;
    this.owed = this.owed.filter(({ window }) => window >= card.id);
    const marks = this.owed.filter(({ window }) => window === card.id).map(({ ms }) => ms);
    // Nobody slaps a hidden tab, whose timers may be a second late, so it answers everything at once.
    const seenFor = document.hidden ? Math.max(...marks) : performance.now() - card.from - INPUT_LAG_MS;
    if (marks.some((ms) => ms <= seenFor)) {
      this.owed = this.owed.filter(({ window, ms }) => window !== card.id || ms > seenFor);
      this.sendQuiet(card, seenFor);
    }
    const next = Math.min(...marks.filter((ms) => ms > seenFor));
    if (next < Infinity) this.reportAt(card.from + next + INPUT_LAG_MS);
  }

  /**
   * @param {Showing} card
   * @param {number} ms
   */
  sendQuiet(card, ms) {
    card.quietFor = Math.max(card.quietFor, ms);
    const members = card.maySlap.filter((member) => !card.slapped.has(member));
    if (members.length && card.until === Infinity) {
      this.session.tell({ t: "quiet", window: card.id, ms: card.quietFor, members });
    }
  }

  /** @param {number} time */
  reportAt(time) {
    // A browser hands over waiting touches before an animation frame, which it need not do before a timer.
    const timer = setTimeout(() => {
      this.cancelReport = inFrameNearest(() => 0, this.report);
    }, time - performance.now());
    this.cancelReport = () => clearTimeout(timer);
  }

  stop() {
    this.cancelReport();
    this.session.removeEventListener("ask", this.onAsk);
    document.removeEventListener("visibilitychange", this.report);
  }
}
