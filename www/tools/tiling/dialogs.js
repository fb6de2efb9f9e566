// Tiling's dialogs, which are loaded when one is first asked for.

import { loaded } from "../../runtime/errors.js";
import { loadModule } from "../../runtime/modules.js";
import { Button } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";
import { useSlowPresses } from "../../ui/slow-presses.js";

/** @import { Language } from "../../runtime/i18n.js" */
/** @import { Session, TilingModule } from "./types.js" */

const textDialogs = () => import("./text-dialogs.js");
const pieceDialogs = () => import("./piece-dialogs.js");

/** By the word on the button that opens each. */
const DIALOGS = {
  paste: async () => (await textDialogs()).pasteRegion,
  labels: async () => (await textDialogs()).writeLabels,
  pastePieces: async () => (await textDialogs()).pastePieces,
  makePuzzles: async () => (await import("./make-dialog.js")).askForPuzzles,
  gallery: async () => (await pieceDialogs()).pickFromGallery,
  paintPiece: async () => (await pieceDialogs()).paintPiece,
  cut: async (/** @type {Language} */ language) =>
    (await import("./cut/dialog.js")).prepareCut(language),
  checkDates: async (/** @type {Language} */ language) =>
    (await import("./cut/dates.js")).prepareDateCheck(language),
};

/** @param {{ session: Session, dialog: keyof typeof DIALOGS }} props */
export function DialogButton({ session, dialog }) {
  const press = useSlowPresses(session.host);
  /** @param {AbortSignal} signal */
  async function loadAndOpen(signal) {
    /** @type {Promise<(session: Session, module: TilingModule) => void>} */
    const loading = DIALOGS[dialog](session.host.language);
    const [open, module] = await Promise.all([loaded(loading), loadModule("tiling")]);
    signal.throwIfAborted();
    open(session, module);
  }
  return h(Button, { onClick: () => press(loadAndOpen) }, session.t(dialog));
}
