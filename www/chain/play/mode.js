// The Play mode.

import { h } from "../../lib/dom.js";
import { translator } from "../../lib/i18n.js";
import { loadFull } from "../../lib/wasm.js";
import { startPlaying } from "./playing.js";
import { dealQueue, queueCard } from "./queue.js";
import { strings } from "./strings.js";

/** @type {import("../types.js").Enter} */
export async function enter(session, signal) {
  const { host } = session;
  if (session.summary.pairs === 0) await dealForNow(session, signal);
  if (signal.aborted) return {};
  const mode = startPlaying(session, signal);
  if (!host.playground) return mode;
  const howTo = h("p", { class: "how-to quiet" }, translator(strings, host.language)("howTo"));
  return { ...mode, panels: [howTo, queueCard(session, signal).element] };
}

/**
 * Deals a queue, and takes it back if the mode is left with nothing done: a look at this tab must
 * not leave 128 pairs in a painted board's link.
 * @param {import("../session.js").Session} session
 * @param {AbortSignal} signal
 */
async function dealForNow(session, signal) {
  await loadFull();
  if (signal.aborted || !(await dealQueue(session))) return;
  const dealt = session.editor.code();
  signal.addEventListener("abort", () => {
    if (session.host.signal.aborted || session.editor.code() !== dealt) return;
    session.edit((editor) => editor.undo());
  });
}
