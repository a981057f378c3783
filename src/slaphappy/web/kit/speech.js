/** Reading cards aloud, on a screen that asks for it. Nothing ever waits for the voice. */

import { redraw } from "./dom.js";
import { recall, remember } from "./memory.js";
import { isMuted } from "./sound.js";
import { language, t } from "./words.js";

export const canSpeak = "speechSynthesis" in window;

/** @type {Set<string>} */
const english = new Set();

/** Cards that have no translation are read by an English voice. @param {string[]} texts */
export function noteEnglish(texts) {
  for (const text of texts) english.add(text);
}

export function isSpeaking() {
  return canSpeak && Boolean(recall("speech"));
}

/** @param {boolean} on */
export function setSpeaking(on) {
  remember("speech", on ? "on" : "");
  // iOS speaks later only if its first words come from a tap.
  if (on) speak(t("speech_test"));
  else speechSynthesis.cancel();
  redraw();
}

/** @param {string} text It cuts off what was being said, so the voice never falls behind the table. */
export function speak(text) {
  if (!isSpeaking() || isMuted()) return;
  const tag = english.has(text) ? "en" : language();
  const words = new SpeechSynthesisUtterance(
    text.replace(/_{2,}/g, tag === language() ? t("blank_spoken") : ", "),
  );
  words.lang = tag;
  // A voice that is not on the device would send the cards to its maker, and needs the internet.
  const local = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(tag));
  words.voice = local.find((voice) => voice.default) ?? local[0] ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(words);
}
