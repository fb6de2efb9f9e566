// Small controls: those under the board in Solve, and those that several modes share.

import { button, iconButton, setAvailable } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { formatNumber } from "../../runtime/i18n.js";
import { LEFT, REDO, RIGHT, UNDO } from "../../ui/icons.js";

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
 * Leaves a field alone while it is being typed in.
 * @param {HTMLInputElement} input
 * @param {number | string} value
 */
export function showNumber(input, value) {
  if (input.matches(":focus") && input.dataset.shown === String(value)) return;
  input.value = input.dataset.shown = String(value);
}
