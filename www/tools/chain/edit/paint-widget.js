// A widget whose board is being painted.

import { buildCompact } from "../compact.js";
import { startPainting } from "./painting.js";
import { catalog } from "./strings/index.js";

export const catalogs = [catalog];

/** @param {import("../types.js").Stage<import("../types.js").EditSession>} stage */
export function build(stage) {
  buildCompact(stage, { tools: startPainting(stage, stage.session.host.signal) });
}
