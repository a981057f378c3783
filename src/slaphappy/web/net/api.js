import { refusalText } from "../kit/text/refusals.js";

/** Its message is ready to show. */
export class Refused extends Error {
  /** @param {{code: string, message?: string}} refusal */
  constructor(refusal) {
    super(refusalText(refusal));
    this.code = refusal.code;
  }
}

/**
 * @param {string} path Under /api/rooms.
 * @param {{body?: object, token?: string}} [request] With a body, it is a POST.
 */
export async function askRooms(path, { body, token } = {}) {
  const response = await fetch(`/api/rooms${path}`, {
    method: body ? "POST" : "GET",
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response?.ok || !answer) throw new Refused(answer?.code ? answer : { code: "offline" });
  return answer;
}

/** A form's request: sent once at a time, with its refusal kept to show. */
export class Attempt {
  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    this.busy = false;
    this.problem = "";
  }

  /** @param {() => Promise<void>} request */
  async run(request) {
    if (this.busy) return;
    this.busy = true;
    this.problem = "";
    this.redraw();
    try {
      await request();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.problem = error.message;
    } finally {
      this.busy = false;
      this.redraw();
    }
  }
}
