// Words that are typed straight into a document, which has a limit for them.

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
    const { code, facts } = Object(error);
    const isTooLong = code === "caption-too-long" || code === "note-too-long";
    if (isTooLong) write(Array.from(text).slice(0, facts.limit).join(""));
    return error;
  }
}
