import { h, redraw } from "../kit/dom.js";
import { address } from "../kit/site.js";
import { language, refusalText } from "../kit/words.js";

/** Its message is ready to show. */
export class Refused extends Error {
  /** @param {Parameters<typeof refusalText>[0]} refusal */
  constructor(refusal) {
    super(refusalText(refusal));
    this.code = refusal.code;
  }
}

/**
 * The server's answer, or else a `Refused`. A proxy's error page is no JSON, and means that it is out of reach.
 *
 * @param {string} method
 * @param {string} path
 * @param {{body?: Blob | object, token?: string, patienceMs?: number, asText?: boolean}} [request]
 */
export async function call(method, path, { body, token, patienceMs, asText } = {}) {
  const isFile = body instanceof Blob;
  const patience = new AbortController();
  if (patienceMs) setTimeout(() => patience.abort(), patienceMs);
  const response = await fetch(address(path), {
    method,
    headers: {
      "Accept-Language": language(),
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: isFile ? body : JSON.stringify(body),
    signal: patience.signal,
  }).catch(() => null);
  const answer = await (asText && response?.ok ? response.text() : response?.json())?.catch(() => null);
  if (!response?.ok || !answer) throw new Refused(answer?.code ? answer : { code: "offline" });
  return answer;
}

/** @param {string} path @param {{body?: object, token?: string}} [request] With a body, it is a POST. */
export const askRooms = (path, request) => call(request?.body ? "POST" : "GET", `api/rooms${path}`, request);

/** A form's request: sent once at a time, with its refusal kept to show. */
export class Attempt {
  constructor() {
    this.busy = false;
    this.problem = "";
  }

  alert() {
    return this.problem && h("p.problem", { role: "alert" }, this.problem);
  }

  /** Says whether it was done. @param {() => Promise<unknown>} request */
  async run(request) {
    if (this.busy) return false;
    this.busy = true;
    this.problem = "";
    redraw();
    try {
      await request();
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.problem = error.message;
      return false;
    } finally {
      this.busy = false;
      redraw();
    }
  }
}
