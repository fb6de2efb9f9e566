// The `solved` event of a puzzle.

/**
 * Only an edit solves: opening a solved puzzle does not, nor does stepping or Redo.
 * @param {import("./session.js").Session<any, any, any>} session
 * @param {() => boolean} isSolved Whether the reader's own moves, as far as they are in view, solve it.
 */
export function tellOfSolves(session, isSolved) {
  let wasSolved = isSolved();
  session.addEventListener("glance", () => {
    const isNews = !wasSolved && isSolved() && session.turn === "edit";
    wasSolved = isSolved();
    if (isNews) session.host.solved({});
  });
}
