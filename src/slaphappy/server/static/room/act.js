/** Sending a command, and telling the player if it is refused. */

import { refusalText } from "../text/refusals.js";
import { t } from "../text/shell.js";
import { toast } from "../ui/toast.js";

/** @typedef {import("../net/session.js").Session} Session */

/**
 * @param {Session} session
 * @param {{t: string} & Record<string, unknown>} command
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function act(session, command) {
  const refusal = await session.send(command);
  // A stale command is a second tap, or lost a race that the next view explains.
  if (refusal && refusal.code !== "stale") {
    const { rule } = refusal;
    const action = rule ? { label: t("why", { rule }), run: () => showRules(session, rule) } : undefined;
    toast(refusalText(refusal), { bad: true, action });
  }
  return !refusal;
}

/**
 * @param {Session} session
 * @param {string} [rule]
 */
export async function showRules(session, rule) {
  const { table, play } = session.state;
  try {
    const { openRulebook } = await import("../rulebook/panel.js");
    openRulebook({ game: play?.game ?? table?.game, rule, room: session });
  } catch {
    toast(t("not_loaded"), { bad: true });
  }
}
