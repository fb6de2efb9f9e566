// The Paint mode.

import { loadExtras, startPainting } from "./painting.js";

/** @type {import("../types.js").Enter} */
export async function enter(session, signal) {
  const mode = await startPainting(session, signal);
  const extras = await loadExtras(session.host);
  if (!extras || signal.aborted) return mode;
  return { ...mode, panels: [extras.triggersCard(session, signal)] };
}
