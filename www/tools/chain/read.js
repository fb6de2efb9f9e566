import { loadModule } from "../../runtime/modules.js";

/**
 * The CODE of the one board in `text`. Only a board inside source code needs the larger module.
 * @param {string} text
 */
export async function readBoard(text) {
  const plain = (await loadModule("reader")).readPlainBoard(text);
  return plain ?? (await loadModule("formats")).readBoard(text);
}
