// As much of a WebSocket as link.js uses, over long polling. server/transport/polling.py has the scheme.

/** @import { Polled } from "./protocol.js" */

// A browser makes six requests to a server at once, and keepalives must leave some of them for a slap.
const MOST_FOR_KEEPALIVE = 3;
// These keep a request within the server's limits, however it is encoded.
const BATCH = { messages: 100, characters: 6000 };

export class PollingSocket {
  /** @param {string} url */
  constructor(url) {
    this.url = url;
    /** @type {number} */
    this.readyState = WebSocket.CONNECTING;
    /** @type {(() => void) | null} */
    this.onopen = null;
    /** @type {((event: {data: string}) => void) | null} */
    this.onmessage = null;
    /** @type {(() => void) | null} */
    this.onclose = null;
    this.key = "";
    this.asked = 0;
    this.answered = 0;
    this.inFlight = 0;
    /** @type {string[]} */
    this.unsent = [];
    /** Answers that overtook an earlier one. @type {Map<number, Polled>} */
    this.early = new Map();
    this.close = this.close.bind(this);
    this.stop = new AbortController();
    addEventListener("pagehide", this.close);
    this.post({}).then((answer) => {
      if (!answer || this.stop.signal.aborted) return;
      this.key = answer.line ?? "";
      this.readyState = WebSocket.OPEN;
      this.onopen?.();
    });
  }

  /** @param {string} text */
  send(text) {
    if (!text) return void this.flush(MOST_FOR_KEEPALIVE);
    if (this.unsent.length >= BATCH.messages || this.unsent.join("").length + text.length > BATCH.characters)
      this.flush();
    this.unsent.push(text);
    queueMicrotask(() => this.flush());
  }

  /** Sends what waits, and with nothing to send, asks all the same unless `enough` requests are out. */
  async flush(enough = 1) {
    if (this.readyState !== WebSocket.OPEN || (this.inFlight >= enough && !this.unsent.length)) return;
    this.inFlight++;
    const messages = this.unsent.splice(0);
    const answer = await this.post({ n: messages.length ? this.asked++ : this.asked, messages });
    this.inFlight--;
    if (answer?.messages.length || answer?.closed) this.early.set(answer.n, answer);
    for (let next = this.early.get(this.answered); next; next = this.early.get(this.answered)) {
      this.early.delete(this.answered++);
      // One by one, as on a socket, so that one that throws does not lose the rest.
      for (const data of next.messages) queueMicrotask(() => this.onmessage?.({ data }));
      if (next.closed) queueMicrotask(this.close);
    }
    queueMicrotask(() => this.flush());
  }

  /**
   * Any failure ends the line.
   * @param {object} body
   * @param {RequestInit} [options]
   * @returns {Promise<Polled | undefined>}
   */
  async post(body, options = { signal: this.stop.signal }) {
    const headers = { Authorization: `Bearer ${this.key}` };
    const request = { method: "POST", body: JSON.stringify(body), ...(this.key && { headers }), ...options };
    const response = await fetch(this.url, request).catch(() => null);
    const answer = response?.ok && (await response.json().catch(() => null));
    if (!answer) this.close();
    return answer || undefined;
  }

  close() {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    removeEventListener("pagehide", this.close);
    this.stop.abort();
    if (this.key) this.post({ n: this.asked, close: true }, { keepalive: true });
    this.onclose?.();
  }
}
