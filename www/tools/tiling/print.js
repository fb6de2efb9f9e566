// The puzzle on paper: the region, the pieces to cut out, and the answer.

import { button } from "../../ui/controls.js";
import { printInPlace } from "../../ui/picture/print.js";

/** @import { PrintedPage } from "../../ui/picture/print.js" */
/** @import { Session } from "./session.js" */

/** The pages go without an answer that takes longer than this to find. */
const ANSWER_MILLISECONDS = 5000;

/**
 * @param {Session} session
 * @param {import("./solver.js").Solver} solver
 * @param {(code: string) => string} captionOf
 */
export function printButton(session, solver, captionOf) {
  const { t, host, editor } = session;
  const getPages = () => pagesOf(session, captionOf(editor.code()));
  printInPlace(host, getPages);
  return button(t("print"), async () => {
    if (!session.isForPlayer) await solver.firstTilingWithin(ANSWER_MILLISECONDS);
    // Trying the pages first keeps the browser's dialog shut if they are refused.
    if (session.edit(getPages)) print();
  });
}

/**
 * @param {Session} session
 * @param {string} caption
 * @returns {PrintedPage[]}
 */
function pagesOf({ t, editor, status, isForPlayer }, caption) {
  const [[region, ...pieces], answer] = editor.printout();
  const task = t(status.gaps ? "placeThem" : "coverIt");
  const note = `${task} ${t(status.flip ? "mayFlip" : "mayNotFlip")}`;
  const pages = [
    { svg: region, heading: caption || t("puzzle"), note },
    ...pieces.map((svg) => ({ svg, heading: t("pieces") })),
  ];
  return answer && !isForPlayer ? [...pages, { svg: answer, heading: t("answer") }] : pages;
}
