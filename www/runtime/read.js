// The way to the core's one reading function, from elements and from the public functions.

import { TOOLS } from "../tools/table.js";
import { isSiteLink } from "./code.js";
import { checkArgument } from "./errors.js";
import { loadModule } from "./modules.js";

/** @import { Expected, Found } from "../wasm/types.js" */
/** @import { ModuleName, Modules } from "./modules.js" */

/**
 * A module that reads text.
 * @typedef {{ [Name in ModuleName]: "readOne" extends keyof Modules[Name] ? Name : never }[ModuleName]} Reader
 */

/**
 * The one document in `text`. A tool's module reads that tool's text, and `formats` any other.
 * @param {string} text
 * @param {Expected} expected
 * @param {Reader} [reader] The module to ask first.
 * @returns {Promise<Pick<Found, "code" | "notes">>}
 */
export async function readOne(text, expected, reader = TOOLS[expected.tool].module) {
  try {
    return (await loadModule(isSiteLink(text) ? "formats" : reader)).readOne(text, expected);
  } catch (error) {
    if (Object(error).code !== "reader-missing") throw error;
    return (await loadModule("formats")).readOne(text, expected);
  }
}

/**
 * The CODE for a public function's `input`. Its notes go to the console.
 * @param {string} input
 * @param {Expected} expected
 * @param {Reader} [reader]
 */
export async function readArgument(input, expected, reader) {
  checkArgument("input", input, typeof input === "string");
  const { code, notes } = await readOne(input, expected, reader);
  notes.forEach(logNote);
  return code;
}

/** @param {import("../wasm/types.js").Note} note */
export function logNote({ message }) {
  console.warn(`Popomino: ${message}`);
}
