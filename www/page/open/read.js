// From whatever was typed, pasted or picked to the documents that it holds.

import { callInWorker } from "../../runtime/jobs.js";
import { loadModule } from "../../runtime/modules.js";
import { otherReading } from "../../ui/cells-question.js";
import { textOfFile } from "../file-text.js";
import { loadGuide } from "../guides.js";
import { entriesIn } from "../saved/file.js";
import { toItem } from "../saved/store.js";

/** @import { Expected, Note } from "../../wasm/types.js" */
/** @import { Page } from "../page.js" */
/** @typedef {(Note | string)[]} Notes */

/**
 * One document that a text holds. A link that cannot be read keeps its place, with its `error`.
 * @typedef {{ code: string, name?: string, notes?: Note[], error?: unknown }} Choice
 */

/** @typedef {{ kind: "Board" | "Link", choices: Choice[], notes: Notes }} Contents */

/** A text of more characters would hold the page up, and is read in a worker. */
const LONGEST_READ_AT_ONCE = 20_000;

/**
 * @param {Page} page
 * @param {string} text
 * @param {Expected} expected
 * @returns {Promise<Contents>}
 */
export async function read(page, text, expected) {
  const saved = savedIn(text);
  // An export with no links holds only a practice record.
  if (saved?.length === 0) throw page.t("importInSaved");
  if (saved) return { kind: "Link", choices: saved, notes: [page.t("importInSaved")] };
  const { grid } = await loadGuide(page);
  const onto = grid?.goesOnto ? page.tool?.session.editor.code() : undefined;
  /** @type {[string, Expected]} */
  const request = [text, { entrance: "paste", onto, ...expected }];
  const { form, documents, notes } =
    text.length > LONGEST_READ_AT_ONCE
      ? await callInWorker("formats", "read", request, new AbortController().signal)
      : (await loadModule("formats")).read(...request);
  return { kind: form === "links" ? "Link" : "Board", choices: documents, notes };
}

/**
 * Opens what has arrived if it is one document, and says whether it did.
 * @param {Page} page
 * @param {import("./anywhere.js").Arrival} arrival
 * @param {AbortSignal} [signal]
 * @param {Partial<Expected>} [answers] What the reader has said of it.
 */
export async function openAtOnce(page, arrival, signal, answers) {
  const isFile = arrival.files.length > 0;
  const text = isFile ? await textOf(arrival.files) : arrival.text;
  const { choices, notes } = await read(page, text, { tool: page.toolName, isFile, ...answers });
  if (signal?.aborted || choices.length !== 1) return false;
  const [choice] = choices;
  const isTaken = !choice.error && (await page.tool?.take?.(choice.code));
  const losses = isTaken ? (choice.notes ?? []) : await openChoice(page, choice);
  showNotes(page, text, [...notes, ...losses]);
  return true;
}

/**
 * @param {Page} page
 * @param {string} text
 * @param {Notes} notes
 */
export function showNotes(page, text, notes) {
  // The opening itself may have had something to say.
  const { error, notes: earlier = [], offer } = page.notice.said;
  if (error) return;
  /** @param {string} cells */
  const readAgain = (cells) =>
    page.attempt(() => openAtOnce(page, { text, files: [] }, undefined, { cells }));
  const ofReaders = notes.filter((note) => typeof note !== "string");
  const reading = otherReading(page.language, ofReaders, readAgain);
  page.notice.showNotes([...earlier, ...notes], reading ?? offer);
}

/**
 * Opens `choice`, and gives the notes that go with it.
 * @param {Page} page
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
