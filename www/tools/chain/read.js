import { toolFor } from "../../runtime/code.js";
import { loadModule } from "../../runtime/modules.js";
import { startsWithKey } from "../../runtime/source.js";

/**
 * The CODE of the one board or page in `text`. Small modules read the usual ones.
 * @param {string} text
 * @param {boolean} [isFenced]
 */
export async function readBoard(text, isFenced = false) {
  const usual = await readUsual(text, isFenced);
  if (usual && toolFor(usual) === "chain") return usual;
  return (await loadModule("formats")).readBoard(text, isFenced);
}

/**
 * @param {string} text
 * @param {boolean} isFenced
 */
async function readUsual(text, isFenced) {
  if (startsWithKey(text)) return (await loadModule("source")).readTidy(text);
  // In a fenced block, a word before a colon is a misspelt key and no heading.
  if (isFenced && /[:：]/.test(text)) return undefined;
  return (await loadModule("reader")).readPlainBoard(text);
}
