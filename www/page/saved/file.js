// The saved list and the practice record as a file, to keep or to take to another browser.

import { loadModule } from "../../runtime/modules.js";
import { record } from "../../tools/chain/practice/record.js";
import { download } from "../../ui/download.js";
import { textOfFile } from "../file-text.js";
import * as store from "./store.js";

const FORMAT = "popomino-saved";
/** More than browsers let a site store. */
const MOST_BYTES = 16 * 1024 * 1024;

/** @param {store.Item[]} saved */
export function exportFile(saved) {
  const items = saved.map(({ name, code, savedAt }) => ({ name, code, savedAt }));
  const json = JSON.stringify({ format: FORMAT, items, practice: record.exported }, null, 2);
  download(`${FORMAT}.json`, new Blob([json, "\n"], { type: "application/json" }));
}

/**
 * The items in an exported file, how many more are damaged, and its practice record, not yet
 * checked. It gives nothing for any other file.
 * @param {File} file
 */
export async function readFile(file) {
  const text = file.size <= MOST_BYTES ? await textOfFile(file).catch(() => "") : "";
  const values = entriesIn(text);
  if (!values) return undefined;
  const { toolOf } = await loadModule("formats");
  /** @param {string} code A link from a newer Popomino is kept for the day it opens. */
  const isWhole = (code) => {
    try {
      return Boolean(toolOf(code));
    } catch (error) {
      return Object(error).code !== "link-damaged";
    }
  };
  const items = values
    .flatMap((value) => store.toItem(value) ?? [])
    .filter(({ code }) => isWhole(code));
  const practice = /** @type {unknown} */ (JSON.parse(text).practice);
  return { items, damaged: values.length - items.length, practice };
}

/**
 * The entries of an export, not yet checked, or nothing for any other text.
 * @param {string} text
 * @returns {unknown[] | undefined}
 */
export function entriesIn(text) {
  try {
    const { format, items } = JSON.parse(text);
    return format === FORMAT && Array.isArray(items) ? items : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Saves the items that are not saved yet, and says how many those were.
 * @param {store.Item[]} items
 */
export function merge(items) {
  /** @param {store.Item} item */
  const identity = ({ code, name }) => `${code} ${name}`;
  const known = new Set(store.list().map(identity));
  const before = known.size;
  for (const item of items) {
    if (!known.has(identity(item))) store.add(item);
    known.add(identity(item));
  }
  return known.size - before;
}
