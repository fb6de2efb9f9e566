// The keys of the Tiling tool, apart from those that move over the board.

import { onKey, onUndoKeys } from "../../ui/keys.js";

/** @import { Session } from "./session.js" */
/** @import { Solver } from "./solver.js" */

/**
 * Hears the keys that work anywhere in the tool, and gives the list of all its keys.
 * @param {Session} session
 * @param {Solver} solver
 * @param {import("./board.js").Board} board
 * @returns {[string, string][]}
 */
export function listenForKeys(session, solver, board) {
  const { t, host, editor } = session;
  /** @type {Record<import("./session.js").Mode, Record<string, () => unknown>>} */
  const keys = {
    set: {},
    solve: { n: () => solver.step(1), p: () => solver.step(-1) },
    play: {
      r: () => editor.turn(),
      f: () => editor.flip(),
      n: () => {
        editor.takeNext();
        board.takeKeys();
      },
      delete: () => editor.putAway(),
      backspace: () => editor.putAway(),
      escape: () => editor.cancel(),
    },
  };
  onUndoKeys(host, host.signal, (action) => session.edit(() => editor[action]()));
  onKey(host, host.signal, ({ key, ctrlKey, metaKey }) => {
    const action = keys[session.status.mode][key.toLowerCase()];
    if (!action || ctrlKey || metaKey) return false;
    session.edit(action);
    return true;
  });
  return [
    ["← ↑ → ↓", t("keyMove")],
    ["Space", t("keyAct")],
    ["N", t("keyNext")],
    ["P", t("previous")],
    ["R", t("turn")],
    ["F", t("flip")],
    ["Delete", t("putAway")],
    ["Esc", t("keyPutBack")],
    ["Ctrl+Z", t("undo")],
    ["Ctrl+Y", t("redo")],
  ];
}
