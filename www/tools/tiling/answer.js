// The headline, with what is known behind it and what can be done to know more.

import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { describe } from "../../runtime/errors.js";

/** @import { Session } from "./session.js" */
/** @import { Solver } from "./solver.js" */

/** A longer headline is set smaller. */
const LONG_HEADLINE = 24;

/**
 * @param {Session} session
 * @param {Solver} solver
 */
export function headlineOf({ t, status, editor }, solver) {
  if (status.mode === "play") return t(status.complete ? "solved" : "puzzle");
  if (solver.obstacle) return t("none");
  if (solver.count) return t("tilings", { count: BigInt(solver.count.tilings) });
  if (editor.hasTiling()) return t("possible");
  return t(solver.search.wasCutShort ? "stopped" : "searching");
}

/**
 * The headline for others, which says nothing of the reader's own game or searches.
 * @param {Session} session
 * @param {Solver} solver
 */
export function titleOf(session, solver) {
  const { t, status, editor } = session;
  if (status.mode === "play") return t("puzzle");
  return solver.obstacle || editor.hasTiling() ? headlineOf(session, solver) : t("board");
}

/**
 * @param {Session} session
 * @param {Solver} solver
 */
export function detailOf({ t, status, editor }, solver) {
  if (status.mode === "play") {
    if (status.complete) return t("piecesPlaced", { count: status.placed + status.clues });
    return t("cellsLeft", { count: status.cellsToCover });
  }
  if (solver.count?.distinct) return t("distinct", { count: BigInt(solver.count.distinct) });
  if (solver.count) return "";
  if (editor.hasTiling()) return t(solver.counting.isRunning ? "counting" : "uncounted");
  return solver.search.wasCutShort ? t("unknown") : "";
}

/**
 * @param {Session} session
 * @param {Solver} solver
 */
export function answerCard(session, solver) {
  const { t, host, editor } = session;
  const headline = h(host.playground ? "h2" : "p", { class: "headline" });
  const detail = h("p", { class: "quiet" });
  const count = button(t("countAll"), () => session.preview(() => solver.countAll()));
  const again = button(t("searchAgain"), () => solver.searchAgain());
  const leaveGaps = button(t("offerGaps"), () => session.edit(() => editor.setGaps(true)));
  const startOver = button(t("startOver"), () => session.edit(() => editor.startOver()));
  const searches = h("div", {}, solver.search.element, solver.counting.element);
  // A widget that is only looked at keeps its height while it counts, and so fits an iframe.
  solver.counting.element.classList.toggle("without-bar", !host.editable);

  session.watch(async ({ mode, placed }) => {
    const text = headlineOf(session, solver);
    setText(headline, text);
    headline.classList.toggle("long", text.length > LONG_HEADLINE);
    const isPlaying = mode === "play";
    const obstacle = isPlaying ? undefined : solver.obstacle;
    searches.hidden = isPlaying;
    count.hidden = !host.editable || isPlaying || !solver.counting.wasCutShort;
    again.hidden = isPlaying || !solver.search.wasCutShort || editor.hasTiling();
    leaveGaps.hidden = !host.editable || obstacle?.code !== "tiling-short";
    // A widget has Reset.
    startOver.hidden = !host.playground || !isPlaying || placed === 0;
    if (!obstacle) return setText(detail, detailOf(session, solver));
    const reason = await describe(obstacle, host.language);
    if (obstacle === solver.obstacle && session.status.mode !== "play") setText(detail, reason);
  });
  const words = h("div", { class: "words", "aria-live": "polite" }, headline, detail);
  const card = h("div", { class: "answer" }, words, searches, count, again, leaveGaps, startOver);
  card.classList.toggle("card", host.playground);
  return card;
}
