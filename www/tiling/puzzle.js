// What an author does to a puzzle: clues, hints and printing.

import { button, setAvailable } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { checkbox, foldingCard } from "../lib/forms.js";
import { setText } from "./controls.js";

/** @import { Session } from "./session.js" */

/** The pages go without an answer that takes longer than this to find. */
const ANSWER_MILLISECONDS = 5000;

/**
 * @param {Session} session
 * @param {import("./solver.js").Solver} solver
 */
export function puzzleCard(session, solver) {
  const { t, host } = session;
  const hints = checkbox(t("allowHints"), (on) => session.edit((editor) => editor.setHints(on)));
  const fix = button(t("fixPlaced"), () => session.edit((editor) => editor.fixPlaced()));
  const clear = button(t("clearClues"), () => session.edit((editor) => editor.clearClues()));
  const print = async () => {
    const [{ printPuzzle }] = await Promise.all([import("./print.js"), answerOrTimeout()]);
    if (!host.signal.aborted) await printPuzzle(session);
  };
  const answerOrTimeout = () =>
    session.editor.hasTiling() ||
    Promise.race([solver.start(), new Promise((done) => setTimeout(done, ANSWER_MILLISECONDS))]);
  const printButton = button(t("print"), () =>
    print().catch((error) => host.notice.showError(error)),
  );

  const help = h("p", { class: "quiet" }, t("puzzleHelp"));
  const row = h("div", { class: "row" }, fix, clear, printButton);
  const card = foldingCard(t("puzzleCard"), "", help, hints.element, row);
  session.watch((status) => {
    hints.input.checked = status.hints;
    fix.hidden = status.mode !== "play";
    setAvailable(fix, status.placed > 0);
    setAvailable(clear, status.clues > 0);
    const facts = [t("clues", { count: status.clues }), t(status.hints ? "hintsOn" : "hintsOff")];
    setText(card.summary, [...facts, t("printing")].join(" · "));
  });
  return card.element;
}
