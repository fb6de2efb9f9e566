// The playground's language: the reader's choice, or else the browser's.

import { pickLanguage } from "../runtime/i18n.js";

const KEY = "popomino.language";

export function preferredLanguage() {
  try {
    return pickLanguage([localStorage.getItem(KEY), ...navigator.languages]);
  } catch {
    return pickLanguage(navigator.languages);
  }
}

/** @param {import("../runtime/i18n.js").Language} language */
export function rememberLanguage(language) {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // With storage blocked, the choice lasts as long as the page.
  }
}
