// Where the person left off, kept in the browser's storage for their next visit.

import { toolFor } from "../runtime/code.js";
import { storage } from "../runtime/storage.js";

/** @import { Visit } from "../runtime/widget.js" */

const KEY = "popomino.last";

/**
 * @param {string} [tool] Without it, whichever was last in view.
 * @returns {Visit | undefined}
 */
export function lastVisit(tool) {
  const { code, bookmark } = Object(storage.read(tool ? `${KEY}.${tool}` : KEY));
  return code && typeof code === "string" ? { code, bookmark } : undefined;
}

/** @param {Visit} visit */
export function rememberVisit({ code, bookmark }) {
  keep(toolFor(code), { code, bookmark });
}

/** @param {string} tool The one in view. */
export function forgetVisit(tool) {
  keep(tool, undefined);
}

/**
 * @param {string} tool
 * @param {Visit | undefined} visit
 */
function keep(tool, visit) {
  for (const key of [KEY, `${KEY}.${tool}`]) storage.write(key, visit);
}
