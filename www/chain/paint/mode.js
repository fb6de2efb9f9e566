// The Paint mode.

import { startPainting } from "./painting.js";
import { triggersCard } from "./triggers.js";

/** @type {import("../types.js").Enter} */
export async function enter(session, signal) {
  const mode = await startPainting(session, signal);
  if (!session.host.playground) return mode;
  return { ...mode, panels: [triggersCard(session, signal)] };
}
