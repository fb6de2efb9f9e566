// From whatever was typed, pasted or picked to the documents that it holds.

import { callInWorker } from "../../runtime/jobs.js";
import { loadModule } from "../../runtime/modules.js";
import { textOfFile } from "../file-text.js";
import { entriesIn } from "../saved/file.js";
import { toItem } from "../saved/store.js";

/** @import { Expected, Note } from "../../wasm/types.js" */

/**
 * One document that a text holds. A link that cannot be read keeps its place, with its `error`.
 * @typedef {{ code: string, name?: string, notes?: Note[], error?: unknown }} Choice
 */

/** @typedef {{ kind: "Board" | "Link", choices: Choice[], notes: Note[] }} Contents */

/** A text of more characters would hold the page up, and is read in a worker. */
const LONGEST_READ_AT_ONCE = 20_000;

/**
 * @param {import("../page.js").Page} page A region or pieces go into its tiling.
 * @param {string} text
 * @param {Expected} expected
 * @returns {Promise<Contents>}
 */
export async function read({ toolName, tool }, text, expected) {
  const saved = savedIn(text);
  if (saved?.length) return { kind: "Link", choices: saved, notes: [] };
  const onto = toolName === "tiling" ? tool?.session.editor.code() : undefined;
  /** @type {[string, Expected]} */
  const request = [text, { entrance: "paste", onto, ...expected }];
  const { form, documents, notes } =
    text.length > LONGEST_READ_AT_ONCE
      ? await callInWorker("formats", "read", request, new AbortController().signal)
      : (await loadModule("formats")).read(...request);
  return { kind: form === "links" ? "Link" : "Board", choices: documents, notes };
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
 * The text of `files`, with a blank line between two.
 * @param {File[]} files
 */
export async function textOf(files) {
  const { checkSize } = await loadModule("formats");
  checkSize(files.reduce((bytes, file) => bytes + file.size, 0));
  return (await Promise.all(files.map(textOfFile))).join("\n\n");
}
