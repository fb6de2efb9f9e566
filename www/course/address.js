// The build of the site replaces this file, since it names each lesson by its content.

import { SITE } from "../runtime/addresses.js";

/**
 * @param {string} name
 * @param {import("../runtime/i18n.js").Language} language
 */
export function addressOf(name, language) {
  return `${SITE}course/${language}/${name}.txt`;
}
