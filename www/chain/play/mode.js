// The Play mode.

import { h } from "../../lib/dom.js";
import { translator } from "../../lib/i18n.js";
import { startPlaying } from "./playing.js";
import { dealQueue, queueCard } from "./queue.js";
import { strings } from "./strings.js";

/** @type {import("../types.js").Enter} */
export function enter(session, signal) {
  const { host } = session;
  const mode = startPlaying(session, signal);
  if (session.summary.pairs === 0) {
    dealQueue(session);
    // A look at this tab must not leave 128 pairs in a painted board's link.
    const dealt = session.editor.code();
    signal.addEventListener("abort", () => {
      if (host.signal.aborted || session.editor.code() !== dealt) return;
      session.edit((editor) => editor.undo());
    });
  }
  if (!host.playground) return mode;
  const howTo = h("p", { class: "how-to quiet" }, translator(strings, host.language)("howTo"));
  return { ...mode, panels: [howTo, queueCard(session, signal).element] };
}
