// From whatever was typed, pasted or picked to CODEs.

import { loadFull, loadSmall } from "../../runtime/wasm.js";

/** @import { ToolName } from "../../entry/elements.js" */
/** @typedef {{ codes: string[], notes: import("../../runtime/errors.js").Message[] }} Reading */

/**
 * @param {string} input
 * @param {ToolName} tool The tool that text is for. A link says so itself.
 * @returns {Promise<Reading>}
 */
export async function read(input, tool) {
  const small = await loadSmall();
  if (small.isSiteLink(input)) return (await loadFull()).readSiteLink(input);
  const code = small.codeIn(input);
  if (code !== undefined) return { codes: [code], notes: [] };
  if (tool === "chain") return small.readBoards(input);
  try {
    return (await loadFull()).readCells(input, tool === "tiling");
  } catch (error) {
    // A board of colours is no region, so it can only be meant for Chains.
    if (input.includes("#")) throw error;
    return read(input, "chain").catch(() => Promise.reject(error));
  }
}

/**
 * The text of `files`, with a blank line between two.
 * @param {File[]} files
 */
export async function textOf(files) {
  const full = await loadFull();
  const texts = [];
  for (const file of files) {
    // One byte past the limit is enough to have a huge file refused.
    const start = await file.slice(0, full.textLimit() + 1).arrayBuffer();
    texts.push(full.textOfFile(new Uint8Array(start)));
  }
  return texts.join("\n\n");
}
