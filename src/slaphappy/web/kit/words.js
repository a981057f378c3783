/** Every word on a screen comes from a Fluent catalogue: the shell's, or a game's. Ask for it while drawing. */

import { FluentBundle, FluentResource } from "../vendor/fluent/index.js";
import { redraw } from "./dom.js";
import { address, LANGUAGES } from "./site.js";

/** @typedef {Record<string, string | number | null | undefined>} Values */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const RETRY_MS = 1000;

/** By game, and the shell's under "". @type {Map<string, FluentBundle>} */
const bundles = new Map();

let family = false;
let latest = "";

/** In a family room, a message's `KEY-family` stands in for it, if it has one. @param {boolean} on */
export function useFamilyWords(on) {
  family = on;
}

export const isFamily = () => family;

export const language = () => document.documentElement.lang;

/** Fetch a language's words, however long that takes, and redraw the page in them. @returns {Promise<void>} */
export async function useLanguage(wanted = language()) {
  latest = wanted;
  const response = await fetch(address(`static/words/${wanted}.json`)).catch(() => null);
  const sources = response?.ok && (await response.json().catch(() => null));
  // A later choice wins, even if its words came sooner.
  if (wanted !== latest) return;
  if (!sources) return new Promise((done) => setTimeout(() => done(useLanguage(latest)), RETRY_MS));
  for (const [game, source] of Object.entries(sources)) {
    const bundle = new FluentBundle(wanted, { useIsolating: false });
    bundle.addResource(new FluentResource(source));
    bundles.set(game, bundle);
  }
  document.documentElement.lang = wanted;
  document.documentElement.dir = LANGUAGES.find(({ tag }) => tag === wanted)?.direction ?? "ltr";
  redraw();
}

/** That of most of its letters, any isolated name aside. @param {string} text @returns {"ltr" | "rtl"} */
export function directionOf(text) {
  const letters = text.replace(/\u2068.*?\u2069/g, "").match(/\p{L}/gu) ?? [];
  return 2 * letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length > letters.length ? "rtl" : "ltr";
}

/** A card's `dir`. "auto" goes by the first letter, which may be that of a name in another script. @param {string} text */
export function cardDirection(text) {
  const direction = directionOf(text);
  return direction === directionOf(/\p{L}/u.exec(text)?.[0] ?? "") ? "auto" : direction;
}

/** Lower-case words choose among a message's variants, and must stay as they are. @param {string} text */
function runsBackwards(text) {
  return document.documentElement.dir === "rtl"
    ? !/^[a-z_][a-z0-9_-]*$|^$/.test(text)
    : RIGHT_TO_LEFT.test(text);
}

/** @param {string} game @param {string} key @param {Values} [values] */
function say(game, key, values = {}) {
  const bundle = bundles.get(game);
  const pattern = ((family && bundle?.getMessage(`${key}-family`)) || bundle?.getMessage(key))?.value;
  const shown = Object.entries(values).map(([name, value]) => [
    name,
    // Isolated, so that a name in a script of the other direction does not reorder the sentence around it.
    typeof value === "string" && runsBackwards(value) ? `\u2068${value}\u2069` : (value ?? ""),
  ]);
  return bundle && pattern ? bundle.formatPattern(pattern, Object.fromEntries(shown), []) : "";
}

/** A game's `t`, which falls back on the shell's words. `t.maybe` gives "" for a word that it lacks. @param {string} game */
export function wordsOf(game) {
  /** @type {(key: string, values?: Values) => string} */
  const t = (key, values) => say(game, key, values) || say("", key, values) || key;
  /** @type {typeof t} */
  const maybe = (key, values) => say(game, key, values);
  return Object.assign(t, { maybe });
}

export const t = wordsOf("");

/**
 * Prose from elsewhere, such as a rulebook's. In a family room, the game's `phrase_1`, `phrase_2` and so on give way
 * to their variants wherever they stand in it.
 *
 * @param {string} game @param {string} text @returns {string}
 */
export function tamed(game, text, number = 1) {
  const phrase = family && bundles.get(game)?.getMessage(`phrase_${number}`)?.value;
  if (typeof phrase !== "string") return text;
  return tamed(game, text.split(phrase).join(say(game, `phrase_${number}`)), number + 1);
}

/** @param {string[]} names */
export function listOf(names) {
  // Safari has had ListFormat only since 14.5.
  return "ListFormat" in Intl ? new Intl.ListFormat(language()).format(names) : names.join(", ");
}

/**
 * @param {{code: string, message?: string, params?: Values}} refusal
 * @param {string} [game] Whose words explain an illegal move.
 */
export function refusalText({ code, message, params }, game = "") {
  if (params?.said) return String(params.said);
  // A detail is for programmers, and in English.
  if (params?.detail && language() !== "en") return t("refusal_unworded");
  const illegal = code === "illegal";
  return (
    say(illegal ? game : "", illegal ? `illegal-${params?.reason}` : `refusal-${code}`, params) ||
    message ||
    code
  );
}
