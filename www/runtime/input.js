// What somebody gave us: one of our links, another site's, or text.

import { plainCodeIn } from "./code.js";
import { loadModule } from "./modules.js";
import { startsWithKey } from "./source.js";

/**
 * Where a tool starts: a CODE, or text, or with neither its own example. The text of a
 * fenced block is source text, whatever is wrong with its first line.
 * @typedef {{ code?: string, text?: string, isFenced?: boolean }} Source
 */

/**
 * Turns any link that we read into a CODE, which may still be damaged, and leaves text as it is.
 * @param {string} input
 * @returns {Promise<Source>}
 */
export async function readInput(input) {
  const plain = plainCodeIn(input);
  if (plain) return { code: plain };
  if (startsWithKey(input) || !mayHoldLink(input)) return { text: input };
  const { code, isSiteLink } = (await loadModule("reader")).classify(input);
  if (isSiteLink) return { code: (await loadModule("formats")).readSiteLink(input).codes[0] };
  return code === null ? { text: input } : { code };
}

/**
 * An address or a tag has one of these signs, and a CODE has small letters and digits. Most grids
 * have neither, and so need no download to be told from a link.
 * @param {string} text
 */
function mayHoldLink(text) {
  return /[/?<]/.test(text) || (/[a-z]/.test(text) && /\d/.test(text));
}
