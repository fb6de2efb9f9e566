// The Play mode.

import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { translator } from "../../../runtime/i18n.js";
import { loadFull } from "../../../runtime/wasm.js";
import { startPlaying } from "./playing.js";
import { dealQueue, queueCard } from "./queue.js";
import { strings } from "./card-strings.js";

/** @type {import("../types.js").Enter} */
export async function enter(session, signal) {
  const { host } = session;
  if (session.summary.pairs === 0) await dealForNow(session, signal);
  if (signal.aborted) return {};
  const mode = startPlaying(session, signal);
  if (!host.playground) return mode;
  const howTo = h("p", { class: "how-to quiet" }, translator(strings, host.language)("howTo"));
  const panels = [triggerButton(session, signal), howTo, queueCard(session, signal).element];
  return { ...mode, panels };
}

/**
 * Goes to paint the board that the moves have built, where its triggers are listed.
 * @param {import("../session.js").Session} session
 * @param {AbortSignal} signal
 */
function triggerButton(session, signal) {
  const { host } = session;
  const paintFromHere = () => {
    // A game that somebody sent opens at its top, where nothing is built yet.
    if (session.progress.time === 0) session.seek(session.duration);
    session.edit((editor) => editor.continueFromHere());
    session.setMode("paint").then(
      () => session.board.pad.focus(),
      (error) => host.notice.showError(error),
    );
  };
  const element = button(translator(strings, host.language)("findTrigger"), paintFromHere);
  session.watch("document", signal, () => (element.hidden = session.summary.moves === 0));
  return element;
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
    session.edit((editor) => editor.retract());
  });
}
