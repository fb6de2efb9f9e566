// Words in the reader's language. A catalog is a `strings` folder with a file for each language, so
// that a reader downloads only their own.

/** @typedef {"en" | "ja" | "ko" | "zh"} Language */
/** @typedef {Record<string, string | number | bigint>} Facts */
/**
 * `{name}` stands for a fact. A pair of wordings is singular and plural, by the fact `count`.
 * @typedef {string | string[]} Wording
 */
/**
 * The few words that must be there even when nothing more can be loaded have all their languages
 * side by side.
 * @typedef {Record<string, Record<Language, Wording>>} Table
 */
/**
 * @template {{ strings: object }} English
 * @typedef {Record<keyof English["strings"], Wording>} Translation
 */
/**
 * @template {string} Key
 * @typedef {Record<Language, () => Promise<{ strings: Record<Key, Wording> }>>} Catalog
 */
/**
 * @template {string} Key
 * @typedef {(key: Key | import("../ui/strings.js").CommonKey, facts?: Facts) => string} Translate
 */

/** Each language's name for itself. */
export const LANGUAGES = { en: "English", ja: "日本語", ko: "한국어", zh: "简体中文" };

/**
 * The first of `tags` that we speak, or English.
 * @param {readonly (string | null | undefined)[]} tags Such as "ja-JP".
 * @returns {Language}
 */
export function pickLanguage(tags) {
  const primary = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "");
  return /** @type {Language} */ (primary.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en");
}

/**
 * The value for a `lang` attribute, by which browsers choose between Han glyphs.
 * @param {Language} language
 */
export function languageTag(language) {
  return language === "zh" ? "zh-Hans" : language;
}

/**
 * Puts `facts` into a wording.
 * @param {Wording} wording
 * @param {Facts} facts
 */
export function word(wording, facts) {
  const template = Array.isArray(wording) ? pluralForm(wording, facts) : wording;
  return template.replace(/\{(\w+)\}/g, (_, name) => {
    const fact = facts[name] ?? "";
    return typeof fact === "string" ? fact : formatNumber(fact);
  });
}

// Each takes a while to make, and many widgets need neither.
/** @type {Intl.PluralRules | undefined} */
let plurals;
/** @type {Intl.NumberFormat | undefined} */
let numbers;

/**
 * Of the four languages, only English has a plural.
 * @param {string[]} forms
 * @param {Facts} facts
 */
function pluralForm([one, other], { count }) {
  plurals ??= new Intl.PluralRules("en");
  return plurals.select(Number(count)) === "one" ? one : other;
}

/**
 * All four languages write numbers as English does.
 * @param {number | bigint} number
 */
export function formatNumber(number) {
  numbers ??= new Intl.NumberFormat("en");
  return numbers.format(number);
}
