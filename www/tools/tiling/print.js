// The puzzle on paper: the region, the pieces to cut out, and the answer.

import { button } from "../../ui/controls.js";
import { printInPlace } from "../../ui/picture/print.js";

/** @import { PrintedPage } from "../../ui/picture/print.js" */
/** @import { Session } from "./types.js" */

/** The pages go without an answer that takes longer than this to find. */
const ANSWER_MILLISECONDS = 5000;

/** @param {Session} session */
export function printButton(session) {
  const { t, host, work: solver } = session;
  printInPlace(host, () => pagesOf(session));
  return button(t("print"), async () => {
    if (session.status.settings.isAuthor) await solver.firstTilingWithin(ANSWER_MILLISECONDS);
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
function pagesOf({ t, editor, status: { caption, settings }, view }) {
  const {
    pages: [region, ...pieces],
    answer,
  } = editor.printout();
  const task = t(view.gaps ? "placeThem" : "coverIt");
  const note = `${task} ${t(view.flip ? "mayFlip" : "mayNotFlip")}`;
  const pages = [
    { svg: region, heading: caption || t("puzzle"), note },
    ...pieces.map((svg) => ({ svg, heading: t("pieces") })),
  ];
  return answer && settings.isAuthor ? [...pages, { svg: answer, heading: t("answer") }] : pages;
}
