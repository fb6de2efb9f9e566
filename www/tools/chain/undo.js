// Undo and redo, and the keys that every editable mode shares.

import { iconButton, setAvailable } from "../../ui/controls.js";
import { translator } from "../../runtime/i18n.js";
import { REDO, UNDO } from "../../ui/icons.js";
import { onUndoKeys } from "../../ui/keys.js";
import { strings as common } from "../../ui/strings.js";
import { strings } from "./strings.js";

/**
 * @param {import("./session.js").Session} session
 * @param {AbortSignal} signal
 * @returns {{ buttons: HTMLElement[], shortcuts: [string, string][] }}
 */
export function undoControls(session, signal) {
  const t = translator({ ...common, ...strings }, session.host.language);
  const undo = iconButton(UNDO, t("undo"), () => session.edit((editor) => editor.undo()));
  const redo = iconButton(REDO, t("redo"), () => session.edit((editor) => editor.redo()));
  session.watch("document", signal, () => {
    setAvailable(undo, session.summary.canUndo);
    setAvailable(redo, session.summary.canRedo);
  });
  onUndoKeys(session.host, signal, (action) => session.edit((editor) => editor[action]()));
  return {
    buttons: [undo, redo],
    shortcuts: [
      ["K", t("play")],
      ["J", t("back")],
      ["L", t("forward")],
      ["Ctrl+Z", t("undo")],
      ["Ctrl+Y", t("redo")],
    ],
  };
}
