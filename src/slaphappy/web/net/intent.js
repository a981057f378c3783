/** Telling the room what a player has in mind, so that autopilot plays that if their time runs out. */

/** @import { Action } from "./protocol.js" */

// Someone who is typing changes their mind with every key.
const GAP_MS = 250;

export class Intent {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    /** @private @type {import("./session.js").Command | null} */
    this.next = null;
    /** @private */
    this.busy = false;
  }

  /** @param {Action | undefined} action @param {number} [member] Who, on a shared screen. */
  async tell(action, member) {
    if (action) this.next = { t: "choose", stage: this.session.state?.play?.stage, action, member };
    if (this.busy) return;
    this.busy = true;
    while (this.next) {
      const sent = this.session.send(this.next, { quietly: true });
      this.next = null;
      await Promise.all([sent, new Promise((done) => setTimeout(done, GAP_MS))]);
    }
    this.busy = false;
  }
}
