import { hasCome } from "../kit/dom.js";
import { afterPaint, inFrameNearest } from "../kit/frames.js";
import { infoOf } from "../kit/site.js";
import { noteEnglish } from "../kit/speech.js";
import { Crowd } from "./crowd.js";
import { Link } from "./link.js";

/** @import { FeedView, FromScreen, HandView, Members, MeView, PlayView, Refusal, TableView, ToScreen } from "./protocol.js" */

/**
 * The protocol leaves a game's own views untyped, and the game's code names them.
 *
 * @template [Public=any]
 * @typedef {Omit<PlayView, "view"> & {view: Public, result?: {recap: any} | null}} Play
 */
/**
 * @typedef {HandView & {view?: any}} Hand
 * @typedef {{table: TableView & {options: any}, me: MeView, play: Play | null, feed: FeedView, hands: Hand[]}} State
 * @typedef {{t: FromScreen["t"], [field: string]: unknown}} Command
 */

const FINAL_BYES = [
  "no_room",
  "unknown_token",
  "replaced",
  "damaged",
  "newer",
  "game_missing",
  "newer_protocol",
];
// No flip is sent further ahead than this, so a longer wait would be a wrong clock.
const LONGEST_HOLD_MS = 2000;
const LONGEST_PAINT_MS = 40;
const PAINTS_KEPT = 7;

/**
 * One screen's place in a room.
 *
 * Events: "view" (`state` changed), "status" (`status` or `slow` changed), "refusal" (its detail is the refusal),
 * "coming" (a flip is held back until `coming`, and its detail is the game's view after it), "flip" (this is the
 * frame to turn it in, and "view" follows) and "ask" (its detail is the server's question).
 */
export class Session extends EventTarget {
  /**
   * @param {string} code
   * @param {string} token
   */
  constructor(code, token) {
    super();
    this.code = code;
    this.token = token;
    this.openedAt = performance.now();
    /** What the screen may show. It is null until the first "view". @type {State | null} */
    this.state = null;
    /** @type {"connecting" | "open" | "reconnecting" | "trouble" | "closed"} */
    this.status = "connecting";
    /** Why the server last closed the socket. @type {{code: string, message: string} | null} */
    this.bye = null;
    /** The round trip, and whether it is too slow to judge fairly. */
    this.rtt = 0;
    this.slow = false;
    /** When the flip that is held back will be shown, on the server's clock. @type {number | null} */
    this.coming = null;
    /** The newest state, which runs ahead of `state` while a flip is held back. @private @type {State | null} */
    this.latest = null;
    /** How long the latest flips took to paint. @private @type {number[]} */
    this.paintTimes = [0];
    /** @private */
    this.cancelHold = () => {};
    /** @private @type {Map<number, {command: Command, settle: (refusal: Refusal | null) => void, quietly: boolean}>} */
    this.unanswered = new Map();
    this.crowd = new Crowd(this);
    /** @private */
    this.link = new Link(code, token, {
      opened: () => this.resend(),
      heard: (message) => this.hear(message),
      lost: () => this.become(this.state ? "reconnecting" : "connecting"),
    });
  }

  /** The time on the server's clock. */
  now() {
    return this.link.clock.now();
  }

  /** Whether a time on that clock has come. If not, the page is redrawn when it does. @param {number} time */
  reached(time) {
    return hasCome(time - this.now());
  }

  /** @param {number} time */
  secondsUntil(time) {
    return Math.max(0, Math.ceil((time - this.now()) / 1000));
  }

  /** Sends a command, and says whether it was done. The room tells the player if not. @param {Command} command */
  async act(command) {
    return !(await this.send(command));
  }

  /**
   * Sends a command, again after each reconnection until it is answered.
   * @param {Command} command
   * @param {{quietly?: boolean}} [options] With `quietly`, a refusal is the caller's to show, and is no event.
   * @returns {Promise<Refusal | null>}
   */
  send(command, { quietly = false } = {}) {
    const id = 1 + Math.floor(Math.random() * 2 ** 52);
    if (this.status === "closed") return Promise.resolve(closed(id));
    return new Promise((settle) => {
      this.unanswered.set(id, { command, settle, quietly });
      this.link.send({ ...command, id });
    });
  }

  /**
   * Sends a message that gets no answer, and is worth nothing later.
   * @param {Command} message
   */
  tell(message) {
    this.link.send(message);
  }

  close() {
    this.link.close();
    this.cancelHold();
    for (const [id, { settle }] of this.unanswered) settle(closed(id));
    this.unanswered.clear();
    this.become("closed");
  }

  /** @private */
  resend() {
    for (const [id, { command }] of this.unanswered) this.link.send({ ...command, id });
    this.crowd.repeat();
  }

  /** @private @param {ToScreen} message */
  hear(message) {
    if (message.t === "view") this.see(message);
    else if (message.t === "members") this.seeMembers(message);
    else if (message.t === "done") this.answer(message.id, null);
    else if (message.t === "refusal") this.answer(message.id, message);
    else if (message.t === "ask") this.emit("ask", message);
    else if (message.t === "laughs" || message.t === "fastest" || message.t === "said")
      this.crowd.hear(message);
    else if (message.t === "trouble") this.become(message.on ? "trouble" : "open");
    else if (message.t === "pong") {
      const changed = this.slow !== message.slow;
      this.rtt = message.rtt;
      this.slow = message.slow;
      if (changed) this.emit("status");
    } else if (message.t === "bye") {
      this.bye = message;
      if (FINAL_BYES.includes(message.code)) this.close();
    }
  }

  /** @private @param {Members} news */
  seeMembers({ changed, gone }) {
    if (!this.latest) return;
    const { table } = this.latest;
    const byId = new Map([...table.members, ...changed].map((member) => [member.id, member]));
    const members = [...byId.values()].filter(({ id }) => !gone.includes(id));
    this.see({ ...this.latest, table: { ...table, members } });
  }

  /** @private @param {any} view */
  see(view) {
    if (view.build) reloadUnless(view.build);
    noteEnglish(view.english ?? []);
    const before = this.latest;
    const { table = before?.table, me = before?.me, feed = before?.feed, play = null, hands = [] } = view;
    this.latest = { table, me, feed, play, hands };
    this.link.racing = Boolean(play && infoOf(play.game)?.race) && !play.result && hands.length > 0;
    const flip = play?.window;
    if (flip && !play.paused_at && flip.id !== this.state?.play?.window?.id) {
      if (flip.id !== before?.play?.window?.id || this.coming === null) this.hold(flip.at);
    } else if (this.coming === null || play?.paused_at) this.show();
    if (this.status !== "trouble") this.become("open");
    if (view.done) this.answer(view.done, null);
  }

  /**
   * Keeps everything back until the reveal time, as even whose turn it is could give the card away.
   * @private @param {number} at
   */
  hold(at) {
    this.cancelHold();
    this.coming = at;
    const latest = performance.now() + LONGEST_HOLD_MS;
    // A slow phone starts sooner, by what its frames usually take, so that it has painted when the others have.
    const painting = [...this.paintTimes].sort((a, b) => a - b)[(this.paintTimes.length - 1) >> 1];
    const due = () => Math.min(at - this.link.clock.offset - painting, latest);
    if (document.hidden && due() <= performance.now()) return this.show();
    this.cancelHold = inFrameNearest(due, () => this.turn());
    if (this.state?.play?.paused_at) {
      const resumed = { paused_at: undefined, window: undefined, clock_at: this.latest?.play?.clock_at };
      this.state = { ...this.state, play: { ...this.state.play, ...resumed } };
      this.emit("view");
    }
    this.emit("coming", this.latest?.play?.view);
  }

  /** Only the card is drawn in its own frame, so that a slow phone paints it on time. @private */
  turn() {
    const began = performance.now();
    this.coming = null;
    this.state = this.latest;
    this.emit("flip");
    afterPaint(() => {
      const took = Math.min(performance.now() - began, LONGEST_PAINT_MS);
      this.paintTimes = [...this.paintTimes, took].slice(-PAINTS_KEPT);
      this.emit("view");
    });
  }

  /** @private */
  show() {
    this.cancelHold();
    this.coming = null;
    this.state = this.latest;
    this.emit("view");
  }

  /** @private @param {number} id @param {Refusal | null} refusal */
  answer(id, refusal) {
    const waiting = this.unanswered.get(id);
    this.unanswered.delete(id);
    waiting?.settle(refusal);
    if (refusal && !waiting?.quietly) this.emit("refusal", refusal);
  }

  /** @private @param {Session["status"]} status */
  become(status) {
    if (status === this.status || this.status === "closed") return;
    this.status = status;
    if (status === "open") this.bye = null;
    this.emit("status");
  }

  /** @private @param {string} name @param {unknown} [detail] */
  emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}

/** @param {number} id @returns {Refusal} */
function closed(id) {
  return { t: "refusal", id, code: "closed", message: "", rule: "", params: {} };
}

/** After an upgrade this page's code is old. A tab tries once for each build, so it cannot loop. @param {string} build */
function reloadUnless(build) {
  if (build === document.querySelector("meta[name=build]")?.getAttribute("content")) return;
  try {
    if (sessionStorage.getItem(`slaphappy:${build}`)) return;
    sessionStorage.setItem(`slaphappy:${build}`, "tried");
    location.reload();
  } catch {
    // With storage blocked there is no telling a second try from the first, and old code still plays.
  }
}
