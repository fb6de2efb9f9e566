// Solving a puzzle.

import { startPlaying } from "../play/playing.js";

/** @type {import("../types.js").Enter} */
export function enter(session, signal) {
  return { ...startPlaying(session, signal), hidesOutcome: true };
}
