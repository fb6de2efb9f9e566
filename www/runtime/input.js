// What somebody gave us: one of our links, another site's, or text.

import { plainCodeIn } from "./code.js";
import { loadModule } from "./modules.js";

/**
 * Where a tool starts: a CODE, or text, or with neither its own example.
 * @typedef {{ code?: string, text?: string }} Source
 */

/**
 * Turns any link that we read into a CODE, which may still be damaged, and leaves text as it is.
 * @param {string} input
 * @returns {Promise<Source>}
 */
export async function readInput(input) {
  const plain = plainCodeIn(input);
  if (plain) return { code: plain };
  if (!mayHoldLink(input)) return { text: input };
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

/**
 * The text inside `node`, with the line breaks that blog editors turn into markup put back.
 * @param {Node} node
 * @returns {string}
 */
export function textInside(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  const text = Array.from(node.childNodes, textInside).join("");
  return /^(BR|P|DIV|PRE|LI)$/.test(node.nodeName) ? `${text}\n` : text;
}
