// The puzzle on paper: the region, the pieces to cut out, and the answer.

import { Button } from "../../ui/controls.js";
import { useLifetime } from "../../ui/hooks.js";
import { printInPlace } from "../../ui/picture/print.js";
import { h } from "../../ui/preact.js";

/** @import { PrintedPage } from "../../ui/picture/print.js" */
/** @import { Session } from "./types.js" */

const FREEDOM_RULES = /** @type {const} */ ({
  turnAndFlip: "mayFlip",
  turnOnly: "mayNotFlip",
  asGiven: "mayNotTurn",
});

/** The pages go without an answer that takes longer than this to find. */
const ANSWER_MILLISECONDS = 5000;

/** @param {{ session: Session }} props */
export function PrintButton({ session }) {
  const { t, host, status, view, work: solver } = session;
  useLifetime(() => printInPlace(host, () => pagesOf(session)));
  const findAnswer = () => solver.firstTilingWithin(ANSWER_MILLISECONDS);
  // The browser's own Print cannot be made to wait, so an author's answer is kept ready in Play too.
  const lacksAnswer = status.mode === "play" && status.settings.isAuthor && !view.hasTiling;
  useLifetime(() => lacksAnswer && findAnswer(), [lacksAnswer, view.problem]);
  const onClick = async () => {
    // A player gets no answer, but it decides how many copies there are to cut out.
    await findAnswer();
    if (host.signal.aborted) return;
    try {
      // Trying the pages first keeps the browser's dialog shut if they are refused.
      pagesOf(session);
      print();
    } catch (error) {
      host.notice.showError(error);
    }
  };
  return h(Button, { onClick }, t("print"));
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
  if (!answer || !settings.isAuthor) return pages;
  const mayBeBeaten = session.view.goal === "fit" && !session.work.packer.isBest;
  return [...pages, { svg: answer, heading: t("answer"), note: mayBeBeaten ? t("bestSoFar") : "" }];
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
