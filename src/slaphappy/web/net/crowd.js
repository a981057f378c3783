/** What the room does besides play: its laughs, its watchers' slaps and its talk. None of it is in a view. */

/**
 * @import { Fastest, Laughs, Said } from "./protocol.js"
 * @import { Session } from "./session.js"
 * @typedef {Said & {number: number, at: number}} Line
 */

const LINES_KEPT = 40;

/** Its events are "laughs", "fastest" and "said". They wait while a flip is on its way, so that none delays it. */
export class Crowd extends EventTarget {
  /** @param {Session} session */
  constructor(session) {
    super();
    this.session = session;
    /** @type {Omit<Laughs, "t">} */
    this.laughs = { turn: 0, counts: [], mine: [] };
    /** The jokes that this screen has slapped, which the server may not have yet, or have lost. */
    this.slapped = { turn: 0, places: /** @type {number[]} */ ([]) };
    /** @type {Fastest | null} */
    this.fastest = null;
    /** Oldest first. @type {Line[]} */
    this.talk = [];
    /** @private @type {Set<string>} */
    this.untold = new Set();
    session.addEventListener("view", () => this.tell());
  }

  /** @param {Laughs | Fastest | Said} message */
  hear(message) {
    if (message.t === "laughs") this.laughs = message;
    else if (message.t === "fastest") this.fastest = message;
    else {
      const number = (this.talk[this.talk.length - 1]?.number ?? 0) + 1;
      this.talk = [...this.talk, { ...message, number, at: performance.now() }].slice(-LINES_KEPT);
    }
    this.untold.add(message.t);
    this.tell();
  }

  /** @private */
  tell() {
    if (this.session.coming !== null) return;
    for (const name of this.untold) this.dispatchEvent(new Event(name));
    this.untold.clear();
  }

  /** How many have slapped the joke at this place, and whether this screen has. @param {number} place */
  laughsAt(place) {
    const turn = this.session.state?.play?.laughing;
    const { counts = [], mine = [] } = this.laughs.turn === turn ? this.laughs : {};
    const unheard =
      this.slapped.turn === turn && this.slapped.places.includes(place) && !mine.includes(place);
    return { count: (counts[place] ?? 0) + Number(unheard), mine: unheard || mine.includes(place) };
  }

  /** @param {number} place */
  laugh(place) {
    const turn = this.session.state?.play?.laughing;
    if (!turn || this.laughsAt(place).mine) return;
    this.slapped = { turn, places: [...(this.slapped.turn === turn ? this.slapped.places : []), place] };
    this.session.send({ t: "laugh", turn, place }, { quietly: true });
  }

  /** A server that has restarted knows nothing of this turn's laughs, so each screen repeats its own. */
  repeat() {
    const turn = this.session.state?.play?.laughing;
    const heard = this.laughs.turn === turn ? this.laughs.mine : [];
    for (const place of new Set([...heard, ...(this.slapped.turn === turn ? this.slapped.places : [])]))
      this.session.send({ t: "laugh", turn, place }, { quietly: true });
  }
}
