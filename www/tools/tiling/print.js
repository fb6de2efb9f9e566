// The puzzle on paper: the region, the pieces to cut out, and the answer.

import { button } from "../../ui/controls.js";
import { printInPlace } from "../../ui/picture/print.js";

/** @import { PrintedPage } from "../../ui/picture/print.js" */
/** @import { Session } from "./types.js" */

const FREEDOM_RULES = /** @type {const} */ ({
  turnAndFlip: "mayFlip",
  turnOnly: "mayNotFlip",
  asGiven: "mayNotTurn",
});

/** The pages go without an answer that takes longer than this to find. */
const ANSWER_MILLISECONDS = 5000;

/** @param {Session} session */
export function printButton(session) {
  const { t, host, work: solver } = session;
  printInPlace(host, () => pagesOf(session));
  const findAnswer = () => solver.firstTilingWithin(ANSWER_MILLISECONDS);
  // The browser's own Print cannot be made to wait, so an author's answer is kept ready in Play too.
  const unansweredProblem = () => {
    const { status, view } = session;
    return status.mode === "play" && status.settings.isAuthor && !view.hasTiling && view.problem;
  };
  session.watchValue(unansweredProblem, (problem) => problem && findAnswer());
  return button(t("print"), async () => {
    // A player gets no answer, but it decides how many copies there are to cut out.
    await findAnswer();
    try {
      // Trying the pages first keeps the browser's dialog shut if they are refused.
      pagesOf(session);
      print();
    } catch (error) {
      host.notice.showError(error);
    }
  });
}

/**
 * @param {Session} session
 * @returns {PrintedPage[]}
 */
function pagesOf(session) {
  const { t, editor } = session;
  const { caption, settings } = session.status;
  const {
    pages: [region, ...pieces],
    answer,
  } = editor.printout();
  const pages = [
    { svg: region, heading: caption || t("puzzle"), note: taskOf(session) },
    ...pieces.map((svg) => ({ svg, heading: t("pieces") })),
  ];
  return answer && settings.isAuthor ? [...pages, { svg: answer, heading: t("answer") }] : pages;
}

/** @param {Session} session */
function taskOf({ t, view, work: solver }) {
  if (solver.obstacle) return t("impossible");
  const task = view.leavesGaps ? "placeThem" : "coverIt";
  const sentences = [t(view.goal === "fit" ? "fitThem" : task), t(FREEDOM_RULES[view.freedom])];
  if (view.goal === "useAll") sentences.push(t("useThemAll"));
  if (view.hasSurplus) sentences.push(t("surplus"));
  return sentences.join(" ");
}
