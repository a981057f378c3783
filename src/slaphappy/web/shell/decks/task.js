import { h } from "../../kit/dom.js";
import { Attempt, Refused } from "../../net/api.js";

/** @param {HTMLElement | null} element */
const bringIntoView = (element) => requestAnimationFrame(() => element?.scrollIntoView({ block: "nearest" }));

/** A request that shows that it is under way, or why it failed. */
export class Task extends Attempt {
  /** @param {string} doing */
  status(doing) {
    if (this.busy) return h("p.deck-busy", { role: "status" }, doing);
    return this.problem && h("p.problem", { role: "alert", ref: bringIntoView }, this.problem);
  }
}

/**
 * A refusal that needs no server.
 *
 * @param {string} message
 */
export function problem(message) {
  return new Refused({ code: "bad_input", params: { said: message } });
}
