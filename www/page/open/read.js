// From whatever was typed, pasted or picked to CODEs.

import { loadModule } from "../../runtime/modules.js";
import { entriesIn } from "../saved/file.js";
import { toItem } from "../saved/store.js";

/** @import { ToolName } from "../../runtime/tags.js" */
/** @import { Reading } from "../../wasm/types.js" */
/** @typedef {import("../../runtime/modules.js").Modules["formats"]} Formats */

/**
 * One document that a text holds. A link that cannot be read keeps its place, with its `error`.
 * @typedef {{ code: string, name?: string, notes?: Reading["notes"], error?: unknown }} Choice
 */

/** @typedef {{ kind: "Board" | "Link", choices: Choice[], notes: Reading["notes"] }} Contents */

/** Such as `10x6`, which means something only as a region. */
const SIZE = /^\s*\d+\s*[xX×*ｘ✕]\s*\d+\s*$/;

/**
 * @param {string} input
 * @param {ToolName} tool The tool that text is for. A link says so itself.
 * @param {string} [digits] In a board, digit k stands for the k-th of these letters.
 * @param {string} [tiling] The CODE of the tiling in view, which a region or pieces go into.
 * @returns {Promise<Contents>}
 */
export async function read(input, tool, digits, tiling) {
  const [reader, formats] = await Promise.all([loadModule("reader"), loadModule("formats")]);
  const described = !digits && formats.readSource(input, tool, false);
  if (described) return boards(described);
  /** @param {string} link @returns {Choice} */
  const follow = (link) => {
    const { code } = reader.classify(link);
    return code === null ? readSiteLink(formats, link) : { code };
  };
  const links = savedIn(input) ?? formats.linksIn(input).map(follow);
  if (links.length > 0) return { kind: "Link", choices: links, notes: [] };
  return boards(readText(formats, input, tool, digits, tiling));
}

/**
 * @param {Reading} reading
 * @returns {Contents}
 */
function boards({ codes, notes }) {
  return { kind: "Board", choices: codes.map((code) => ({ code })), notes };
}

/**
 * Opens `choice`, and gives the notes that go with it.
 * @param {import("../page.js").Page} page
 * @param {Choice} choice
 */
export async function openChoice(page, { code, notes = [], error }) {
  if (error) throw error;
  await page.open(code);
  return notes;
}

/**
 * The links of a list that Saved has exported, by their names.
 * @param {string} text
 * @returns {Choice[] | undefined}
 */
function savedIn(text) {
  const items = entriesIn(text)?.flatMap((entry) => toItem({ name: "", ...Object(entry) }) ?? []);
  return items?.filter(({ code }) => code);
}

/**
 * @param {Formats} formats
 * @param {string} link
 * @returns {Choice}
 */
function readSiteLink(formats, link) {
  try {
    const { codes, notes } = formats.readSiteLink(link);
    return { code: codes[0], notes };
  } catch (error) {
    return { code: "", error };
  }
}

/**
 * @param {Formats} formats
 * @param {string} text
 * @param {ToolName} tool
 * @param {string} [digits]
 * @param {string} [tiling]
 * @returns {Reading}
 */
function readText(formats, text, tool, digits, tiling) {
  if (SIZE.test(text)) return formats.readCells(text, true, tiling);
  if (tool === "chain" || tool === "lesson" || digits) return formats.readBoards(text, digits);
  try {
    return formats.readCells(text, tool === "tiling", tiling);
  } catch (error) {
    // A board of colours is no region, so it can only be meant for Chains.
    if (text.includes("#")) throw error;
    try {
      return formats.readBoards(text);
    } catch {
      throw error;
    }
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
