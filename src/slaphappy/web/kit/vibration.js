import { isMuted } from "./sound.js";

const PATTERNS = { slap: [25], nudge: [40], wrong: [90, 50, 90], win: [30, 40, 30, 40, 120] };

/**
 * Buzzes where a phone can. The mute silences this too.
 * @param {keyof typeof PATTERNS} name
 */
export function vibrate(name) {
  // Chrome logs an error for a buzz before the first tap.
  const touched = navigator.userActivation?.hasBeenActive ?? true;
  if (touched && !isMuted() && !document.hidden) navigator.vibrate?.(PATTERNS[name]);
}
