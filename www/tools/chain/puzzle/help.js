// Hints and solutions, on request.

import { translator } from "../../../runtime/i18n.js";
import { loadFull } from "../../../runtime/wasm.js";
import { describeAim } from "../play/words.js";
import { findSolutions } from "./solver.js";
import { strings } from "./strings.js";

/** @import { Session } from "../session.js" */
/** @import { Job } from "../../../ui/search.js" */
/** @import { Line } from "./solve.js" */

/**
 * Aims the pair in hand at the next move of a solution from the position on screen.
 * @param {Session} session
 * @param {Job} job
 * @returns {Promise<Line>}
 */
export async function giveHint(session, job) {
  const { editor, host, player } = session;
  const t = translator(strings, host.language);
  const full = await loadFull();
  job.signal.throwIfAborted();
  // The player may have stepped back, or be watching the solution.
  const made = (editor.report().moves ?? []).filter(Boolean).slice(0, session.progress.moves);
  const code = full.withMoves(editor.code(), made.join(" "));
  const [moves] = (await findSolutions(code, "hint", job)).moves;
  job.signal.throwIfAborted();
  if (!moves) return [t(made.length > 0 ? "deadEnd" : "unsolvable"), "bad"];

  editor.preview(code);
  session.refresh();
  player.jumpTo(session.duration);
  const [column, direction] = full.firstPlacement(moves);
  editor.aimAt(column, direction);
  session.refreshTime();
  session.board.pad.focus({ preventScroll: true });
  return [t("hintIs", { move: describeAim(session) })];
}

/**
 * Plays the author's answer, or else the solver's.
 * @param {Session} session
 * @param {Job} job
 * @returns {Promise<Line>}
 */
export async function showSolution(session, job) {
  const t = translator(strings, session.host.language);
  const code = session.editor.code();
  const full = await loadFull();
  const moves = full.workingAnswer(code) ?? (await findSolutions(code, 1, job)).moves[0];
  job.signal.throwIfAborted();
  if (!moves) return [t("unsolvable"), "bad"];
  playSolution(session, full.withMoves(code, moves));
  return [t("solutionIs", { moves })];
}

/**
 * Plays `code` on the board, and leaves the document as it is.
 * @param {Session} session
 * @param {string} code
 */
export function playSolution(session, code) {
  session.editor.preview(code);
  session.refresh();
  session.player.play();
}
