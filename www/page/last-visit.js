// Where the person left off, kept in the browser's storage for their next visit.

import { toolFor } from "../runtime/code.js";
import { TOOL_NAMES } from "../runtime/tags.js";

/** @import { Visit } from "../runtime/widget.js" */

const KEY = "popomino.last";

/** @param {string} [tool] */
const keyFor = (tool) => (tool ? `${KEY}.${tool}` : KEY);

/**
 * @param {string} [tool] Without it, whichever was last in view.
 * @returns {Visit | undefined}
 */
export function lastVisit(tool) {
  try {
    const { code, bookmark } = JSON.parse(localStorage.getItem(keyFor(tool)) ?? "");
    return code && typeof code === "string" ? { code, bookmark } : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Visit} visit */
export function rememberVisit({ code, bookmark }) {
  try {
    const visit = JSON.stringify({ code, bookmark });
    for (const key of [KEY, keyFor(toolFor(code))]) localStorage.setItem(key, visit);
  } catch {
    // Storage is full or blocked. An older visit must not pass for this one.
    forgetVisit();
  }
}

export function forgetVisit() {
  try {
    for (const key of [KEY, ...TOOL_NAMES.map(keyFor)]) localStorage.removeItem(key);
  } catch {
    // With storage blocked, nothing was kept.
  }
}
