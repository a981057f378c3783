/** Sending a command, and telling the player if it is refused. */

import { refusalText } from "../kit/text/refusals.js";
import { t } from "../kit/text/shell.js";
import { toast } from "../kit/toast.js";
import { sceneOf } from "./scene.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * @param {Session} session
 * @param {{t: string} & Record<string, unknown>} command
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function act(session, command) {
  const refusal = await session.send(command, { quietly: true });
  // A stale command is a second tap, or lost a race that the next view explains.
  if (refusal && refusal.code !== "stale") {
    const { rule } = refusal;
    const action = rule ? { label: t("why", { rule }), run: () => showRules(session, rule) } : undefined;
    toast(refusalText(refusal), { bad: true, action });
  }
  return !refusal;
}

/**
 * Fetch code that is needed only now, and say so if the link fails.
 *
 * @template Module
 * @param {Promise<Module>} importing
 * @param {(module: Module) => unknown} use
 */
export function whenLoaded(importing, use) {
  importing.then(use, () => toast(t("not_loaded"), { bad: true }));
}

/**
 * @param {Session} session
 * @param {string} [rule]
 */
export function showRules(session, rule) {
  const { table, play } = sceneOf(session);
  whenLoaded(import("../shell/rulebook/panel.js"), ({ openRulebook }) =>
    openRulebook({ game: play?.game ?? table.game, rule, room: session }),
  );
}
