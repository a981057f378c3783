import { address } from "../kit/site.js";
import { language } from "../kit/words.js";
import { Clock } from "./clock.js";
import { PollingSocket } from "./polling.js";

const BURST = 6;
const BURST_GAP_MS = 60;
const RACING_PING_MS = 1000;
const CALM_PING_MS = 3000;
// iOS drops sockets with no close event, so a ping left unanswered this long ends the socket.
const PATIENCE_MS = 4000;
// A WebSocket that has brought nothing by then gives way to long polling.
const FIRST_PATIENCE_MS = 3000;
const PATIENCE_ON_WAKING_MS = 1500;
const LONGEST_PATIENCE_MS = 10000;
// After a restart the open card is soon shown again, so every phone must be back at nearly the same time.
const RETRY = { firstMs: 100, eagerMs: 400, eagerTries: 25, laterMs: 3000 };

/** A line that keeps itself alive: pings, the server's clock, a heartbeat, reconnection and long polling. */
export class Link {
  /**
   * @param {string} code
   * @param {string} token
   * @param {{opened(): void, heard(message: any): void, lost(): void}} owner
   */
  constructor(code, token, owner) {
    this.code = encodeURIComponent(code);
    this.token = token;
    this.owner = owner;
    this.clock = new Clock();
    /** While a game of races is on, the link is measured more often and the radio is kept awake. */
    this.racing = false;
    this.failures = 0;
    this.pingsOwed = 0;
    this.pingedAt = 0;
    this.deadline = Infinity;
    this.timer = 0;
    /** @type {{s: number, at: number, keepalive: number} | null} */
    this.pong = null;
    /** @type {WebSocket | PollingSocket | null} */
    this.socket = null;
    this.polls = false;
    /** Whether this socket has brought a message, and whether the latest one that did was a WebSocket. */
    this.works = false;
    this.webSocketsWork = false;
    this.wake = this.wake.bind(this);
    document.addEventListener("visibilitychange", this.wake);
    for (const name of ["pageshow", "online"]) addEventListener(name, this.wake);
    // The cards come in the language that the hello named.
    this.redial = () => {
      this.hangUp();
      this.connect();
    };
    addEventListener("languagechosen", this.redial);
    this.connect();
  }

  connect() {
    const socket = this.polls
      ? new PollingSocket(address(`api/rooms/${this.code}/line`))
      : new WebSocket(location.origin.replace(/^http/, "ws") + address(`ws/${this.code}`));
    this.socket = socket;
    this.pong = null;
    this.works = false;
    const usual = this.polls || this.webSocketsWork ? PATIENCE_MS : FIRST_PATIENCE_MS;
    const patience = this.failures > 2 ? LONGEST_PATIENCE_MS : usual;
    this.deadline = performance.now() + patience;
    socket.onopen = () => {
      if (this.polls && this.webSocketsWork) {
        // The server has only now come back, so the WebSocket that failed may not have been at fault.
        this.webSocketsWork = false;
        return this.changeWays();
      }
      this.send({
        t: "hello",
        token: this.token,
        protocol: 1,
        members: true,
        crowd: true,
        language: language(),
      });
      this.pingsOwed = 1;
      this.tick();
      this.owner.opened();
    };
    socket.onmessage = (/** @type {{data: string}} */ event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.tickIn(usual);
  }

  changeWays() {
    this.polls = !this.polls;
    this.redial();
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** @param {any} message */
  hear(message) {
    const now = performance.now();
    this.deadline = Infinity;
    this.works = true;
    this.webSocketsWork = !this.polls;
    if (message.t === "view") this.failures = 0;
    // A server that is up and turns this screen away is not helped by being asked at once.
    if (message.t === "bye" && message.code !== "stopping") this.failures = RETRY.eagerTries + 1;
    if (message.t === "pong") {
      this.clock.learn(message.c, message.s, now);
      const first = !this.pong;
      this.pong = { s: message.s, at: now, keepalive: message.keepalive };
      // The burst follows the first pong, as only a ping that echoes one tells the server the round trip.
      if (first) {
        this.pingsOwed = BURST;
        this.tick();
      }
    }
    this.owner.heard(message);
  }

  tick() {
    const now = performance.now();
    if (now >= this.deadline) return this.retry();
    if (this.socket?.readyState !== WebSocket.OPEN) return this.tickIn(RACING_PING_MS);
    if (this.clock.slept()) this.distrust();
    const keepalive = this.racing && !document.hidden ? this.pong?.keepalive : 0;
    if (this.pingsOwed || now - this.pingedAt >= (this.racing ? RACING_PING_MS : CALM_PING_MS))
      this.ping(now);
    else if (keepalive) this.socket.send("");
    this.tickIn(this.pingsOwed ? BURST_GAP_MS : keepalive || RACING_PING_MS);
  }

  /** @param {number} now */
  ping(now) {
    this.send({ t: "ping", c: now, ...(this.pong && { echo: this.pong.s, held: now - this.pong.at }) });
    this.pingsOwed = Math.max(0, this.pingsOwed - 1);
    this.pingedAt = now;
    this.deadline = Math.min(this.deadline, now + PATIENCE_MS);
  }

  /** @param {number} ms */
  tickIn(ms) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.tick(), Math.min(ms, this.deadline - performance.now() + 1));
  }

  /** After sleep, neither the socket nor the last pong can be relied on. */
  distrust() {
    this.pong = null;
    this.pingsOwed = 1;
    this.deadline = performance.now() + PATIENCE_ON_WAKING_MS;
  }

  wake() {
    if (document.hidden) return;
    if (!this.socket) this.connect();
    else if (this.socket.readyState === WebSocket.OPEN) {
      this.distrust();
      this.tick();
    }
  }

  retry() {
    if (!this.works && !this.polls) return this.changeWays();
    this.polls &&= this.works;
    this.hangUp();
    const wait = !this.failures
      ? RETRY.firstMs
      : this.failures <= RETRY.eagerTries
        ? RETRY.eagerMs
        : RETRY.laterMs;
    this.failures++;
    // Spread out, so that a restarted server is not met by every phone at once.
    this.timer = setTimeout(() => this.connect(), wait * (0.75 + Math.random() / 2));
    this.owner.lost();
  }

  hangUp() {
    clearTimeout(this.timer);
    const socket = this.socket;
    this.socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  close() {
    removeEventListener("languagechosen", this.redial);
    document.removeEventListener("visibilitychange", this.wake);
    for (const name of ["pageshow", "online"]) removeEventListener(name, this.wake);
    this.hangUp();
  }
}
