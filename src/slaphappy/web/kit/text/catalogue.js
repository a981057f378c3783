/**
 * All interface text is in this folder, one file for each area. To translate, change the texts and LANGUAGE.
 *
 * A text may hold {placeholders}. One that depends on {count} lists its plural forms, by their CLDR names.
 *
 * @typedef {string | ({other: string} & Partial<Record<Intl.LDMLPluralRule, string>>)} Entry
 * @typedef {Record<string, string | number | null | undefined>} Values
 */

export const LANGUAGE = "en";

const plurals = new Intl.PluralRules(LANGUAGE);
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * @template {Record<string, Entry>} Entries
 * @param {Entries} entries
 */
export function catalogue(entries) {
  /**
   * @param {keyof Entries} key
   * @param {Values} [values]
   */
  function t(key, values = {}) {
    /** @type {Entry} */
    const entry = entries[key];
    const text =
      typeof entry === "string" ? entry : (entry[plurals.select(Number(values.count))] ?? entry.other);
    return text.replace(/\{(\w+)\}/g, (_, name) => shown(values[name]));
  }

  /**
   * For a key that comes from the server: the text, or "" if there is none.
   *
   * @param {string} key
   * @param {Values} [values]
   */
  t.maybe = (key, values) => (Object.keys(entries).includes(key) ? t(key, values) : "");
  return t;
}

/** @param {Values[string]} value */
function shown(value) {
  if (typeof value === "number") return value.toLocaleString(LANGUAGE);
  // Isolated, so that a name in Arabic or Hebrew does not reorder the sentence around it.
  return value && RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : (value ?? "");
}
