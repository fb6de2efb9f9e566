// The months' short names, as a calendar's cells have them.

import { languageTag } from "./i18n.js";

/** Any year will do that has all 366 dates. */
export const LEAP_YEAR = 2028;

/** @param {import("./i18n.js").Language} language */
export function monthNames(language) {
  const format = new Intl.DateTimeFormat(languageTag(language), { month: "short" });
  return Array.from({ length: 12 }, (_, month) => format.format(new Date(LEAP_YEAR, month)));
}
