// The built files that an element will go on to load, so that they can all be asked for at once. A
// wrong guess costs only time: each tool still imports what it needs.

import { MODULE_FILES, TOOL_FILES } from "popomino:files";
import { moduleFor } from "../runtime/code.js";

/** @typedef {{ modules: string[], scripts: string[] }} Files The WebAssembly, and the JavaScript. */

/**
 * @param {import("../runtime/tags.js").ToolName} tool
 * @param {object} situation
 * @param {string} situation.input The element's link or its content.
 * @param {boolean} situation.editable
 * @param {import("../runtime/i18n.js").Language} situation.language
 * @param {"widget" | "playground"} [situation.place]
 * @returns {Files}
 */
export function filesFor(tool, { input, editable, language, place = "widget" }) {
  const { scripts, words } = TOOL_FILES[place][tool];
  const names = [...MODULE_FILES[moduleFor(tool, input, editable)], ...scripts, ...words[language]];
  return {
    modules: names.filter((name) => name.endsWith(".wasm")),
    scripts: names.filter((name) => !name.endsWith(".wasm")),
  };
}
