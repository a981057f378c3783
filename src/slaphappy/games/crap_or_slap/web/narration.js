/** Telling the turn as it goes: sounds, the screen reader and the optional voice. */

import { announce, sound, speak, vibrate } from "../../plugin.js";
import { prompt } from "./turn.js";
import { t } from "./words.js";

/** @import { Turn } from "./turn.js" */

/**
 * @param {Turn} turn
 * @param {Turn | null} before
 */
export function narrate(turn, before) {
  const { led, laid = 0, answers = [] } = turn.view;
  if (!before) sound("deal");
  if (led && led !== before?.view.led) {
    announce(t("led_card", { half: t(turn.ledHalf), text: led }));
    speak(led);
    sound("flip");
  }
  if (before && laid > (before.view.laid ?? 0)) sound("pop");
  const fresh = answers.slice(before?.view.answers?.length ?? 0);
  for (const text of fresh) announce(t("answer_card", { text }));
  if (fresh.length) {
    speak(fresh[fresh.length - 1]);
    sound("reveal");
  }
  const { text, mine } = prompt(turn);
  const earlier = before && prompt(before);
  if (turn.play.stage === before?.play.stage && mine === earlier?.mine) return;
  announce(text);
  if (mine && !earlier?.mine) {
    sound("turn");
    vibrate("nudge");
  }
}
