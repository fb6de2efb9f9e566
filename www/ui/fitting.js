// Words that are typed straight into a document, which has a limit for them.

import { Alert, useWorded } from "./notice.js";
import { h } from "./preact.js";
import { commonWords } from "./strings.js";

/**
 * Has `write` take the text, or else as much of it as fits, so that a reload does not lose it all.
 * Gives the refusal of the whole text, if there was one, to be shown beside its box.
 * @param {string} text
 * @param {(text: string) => unknown} write Throws what it refuses.
 * @returns {unknown}
 */
export function writeWhatFits(text, write) {
  try {
    write(text);
    return undefined;
  } catch (error) {
    if (isTooLong(error)) write(Array.from(text).slice(0, Object(error).facts.limit).join(""));
    return error;
  }
}

/**
 * What `writeWhatFits` has given. The box still shows the whole text, which would pass for kept.
 * @param {{ language: import("../runtime/i18n.js").Language, error: unknown }} props
 */
export function Refusal({ language, error }) {
  const sentences = useWorded(error ? [error] : [], language);
  if (isTooLong(error)) sentences.push(commonWords(language)("cutOff"));
  return h(Alert, { language, error: sentences.join(" ") });
}

/** @param {unknown} error */
function isTooLong(error) {
  return ["caption-too-long", "note-too-long"].includes(Object(error).code);
}
