// Setting a puzzle.

import { startPainting } from "../paint/painting.js";

/** @type {import("../types.js").Enter} */
export function enter(session, signal) {
  return startPainting(session, signal);
}
