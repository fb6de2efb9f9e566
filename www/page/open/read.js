// From whatever was typed, pasted or picked to CODEs.

import { loadModule } from "../../runtime/modules.js";

/** @import { ToolName } from "../../runtime/tags.js" */
/** @import { Reading } from "../../wasm/types.js" */

/**
 * @param {string} input
 * @param {ToolName} tool The tool that text is for. A link says so itself.
 * @returns {Promise<Reading>}
 */
export async function read(input, tool) {
  const [reader, formats] = await Promise.all([loadModule("reader"), loadModule("formats")]);
  const { code, isSiteLink } = reader.classify(input);
  if (isSiteLink) return formats.readSiteLink(input);
  if (code !== null) return { codes: [code], notes: [] };
  if (tool === "chain") return formats.readBoards(input);
  try {
    return formats.readCells(input, tool === "tiling");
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
  const formats = await loadModule("formats");
  const texts = [];
  for (const file of files) {
    // One byte past the limit is enough to have a huge file refused.
    const start = await file.slice(0, formats.textLimit() + 1).arrayBuffer();
    texts.push(formats.textOfFile(new Uint8Array(start)));
  }
  return texts.join("\n\n");
}
