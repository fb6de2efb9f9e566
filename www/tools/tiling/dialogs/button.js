// Tiling's dialogs, which are loaded when one is first asked for.

import { loaded } from "../../../runtime/errors.js";
import { loadModule } from "../../../runtime/modules.js";
import { Button } from "../../../ui/controls.js";
import { h } from "../../../ui/preact.js";
import { useSlowPresses } from "../../../ui/slow-presses.js";

/** @import { Session, TilingModule } from "../types.js" */

/** By the word on the button that opens each. */
const DIALOGS = {
  paste: async () => (await import("./text.js")).pasteRegion,
  labels: async () => (await import("./text.js")).writeLabels,
  pastePieces: async () => (await import("./text.js")).pastePieces,
  makePuzzles: async () => (await import("./make.js")).askForPuzzles,
  gallery: async () => (await import("./pieces.js")).pickFromGallery,
  paintPiece: async () => (await import("./pieces.js")).paintPiece,
  cut: async () => (await import("./cut.js")).askForSizes,
  checkDates: async () => (await import("./dates.js")).checkDates,
};

/** @param {{ session: Session, dialog: keyof typeof DIALOGS }} props */
export function DialogButton({ session, dialog }) {
  const press = useSlowPresses(session.host);
  /** @param {AbortSignal} signal */
  async function loadAndOpen(signal) {
    /** @type {Promise<(session: Session, module: TilingModule) => void>} */
    const loading = DIALOGS[dialog]();
    const [open, module] = await Promise.all([loaded(loading), loadModule("tiling")]);
    signal.throwIfAborted();
    open(session, module);
  }
  return h(Button, { onClick: () => press(loadAndOpen) }, session.t(dialog));
}
