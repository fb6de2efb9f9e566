import { loadModule } from "../../runtime/modules.js";
import { startsWithKey } from "../../runtime/source.js";

/**
 * The CODE of the one board or page in `text`. Small modules read the usual ones.
 * @param {string} text
 * @param {boolean} [isFenced]
 */
export async function readBoard(text, isFenced = false) {
  let usual;
  if (startsWithKey(text)) usual = (await loadModule("source")).readTidyChain(text);
  // In a fenced block, a word before a colon is a misspelt key and no heading.
  else if (!isFenced || !/[:：]/.test(text)) {
    usual = (await loadModule("reader")).readPlainBoard(text);
  }
  return usual ?? (await loadModule("formats")).readBoard(text, isFenced);
}
