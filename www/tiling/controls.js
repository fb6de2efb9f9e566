// Controls that more than one mode has, and the keys that go with them.

import { button, iconButton, setAvailable } from "../lib/controls.js";
import { h, setText } from "../lib/dom.js";
import { formatNumber } from "../lib/i18n.js";
import { LEFT, REDO, RIGHT, UNDO } from "../lib/icons.js";
import { onKey, onUndoKeys } from "../lib/keys.js";

/** @import { Session } from "./session.js" */
/** @import { Solver } from "./solver.js" */

/** A larger total would crowd the row, and the headline has it. */
const LARGEST_TOTAL_SHOWN = 1e9;

/** @param {Session} session */
export function historyButtons(session) {
  const { t } = session;
  const undo = iconButton(UNDO, t("undo"), () => session.edit((editor) => editor.undo()));
  const redo = iconButton(REDO, t("redo"), () => session.edit((editor) => editor.redo()));
  session.watch(({ canUndo, canRedo }) => {
    setAvailable(undo, canUndo);
    setAvailable(redo, canRedo);
  });
  return [undo, redo];
}

/**
 * What lies under the board in Solve.
 * @param {Session} session
 * @param {Solver} solver
 */
export function solveControls(session, solver) {
  const { t, host } = session;
  /** @param {1 | -1} direction */
  const step = (direction) => () => session.preview(() => solver.step(direction));
  const previous = iconButton(LEFT, t("previous"), step(-1));
  const next = iconButton(RIGHT, t("next"), step(1), { class: "primary" });
  const place = h("span", { class: "quiet place", role: "status" });
  session.watch(() => {
    setAvailable(previous, solver.canStep(-1));
    setAvailable(next, solver.canStep(1));
    const { index, total } = solver;
    const number = index === undefined ? "–" : formatNumber(index + 1);
    const outOf = total < LARGEST_TOTAL_SHOWN ? ` / ${formatNumber(total)}` : "";
    setText(place, session.editor.hasTiling() ? number + outOf : "");
  });
  const play = button(t("playIt"), () => session.setMode("play"), { class: "last" });
  return h("div", { class: "toolbar" }, previous, next, place, host.playground && play);
}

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
