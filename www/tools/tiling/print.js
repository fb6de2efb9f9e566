// The puzzle on paper: the region, the pieces to cut out, and the answer.

import { loadModule } from "../../runtime/modules.js";
import { monthNames } from "../../runtime/months.js";
import { Button } from "../../ui/controls.js";
import { useHasLasted, useLifetime } from "../../ui/hooks.js";
import { printInPlace } from "../../ui/picture/print.js";
import { h } from "../../ui/preact.js";
import { useSlowPresses } from "../../ui/slow-presses.js";

/** @import { PrintedPage } from "../../ui/picture/print.js" */
/** @import { Session } from "./types.js" */

const FREEDOM_RULES = /** @type {const} */ ({
  turnAndFlip: "mayFlip",
  turnOnly: "mayNotFlip",
  asGiven: "mayNotTurn",
});

/** The pages go without an answer that takes longer than this to find. */
const ANSWER_MILLISECONDS = 5000;
/** The tool's own files come first. */
const HEAD_START_MILLISECONDS = 1000;

/** @type {import("../../runtime/modules.js").Modules["picture"] | undefined} */
let pictures;
const loadPictures = async () => (pictures = await loadModule("picture"));

/** @param {{ session: Session }} props */
export function PrintButton({ session }) {
  const { t, host, status, view, work: solver } = session;
  const press = useSlowPresses(host);
  const findAnswer = () => solver.firstTilingWithin(ANSWER_MILLISECONDS);
  // The browser's own Print cannot be made to wait, so the module is kept ready, and so is an
  // author's answer in Play. If the download fails, the button tries again and says why.
  useLifetime(() => printInPlace(host, () => pagesOf(session)));
  const hasSettled = useHasLasted(true, HEAD_START_MILLISECONDS);
  useLifetime(() => hasSettled && loadPictures().catch(() => {}), [hasSettled]);
  const lacksAnswer = status.mode === "play" && status.settings.isAuthor && !view.hasTiling;
  useLifetime(() => lacksAnswer && findAnswer(), [lacksAnswer, view.problem]);
  /** @param {AbortSignal} signal */
  const printWhenReady = async (signal) => {
    // A player gets no answer, but it decides how many copies there are to cut out.
    await Promise.all([findAnswer(), loadPictures()]);
    signal.throwIfAborted();
    // Trying the pages first keeps the browser's dialog shut if they are refused.
    pagesOf(session);
    print();
  };
  return h(Button, { onClick: () => press(printWhenReady) }, t("print"));
}

/**
 * @param {Session} session
 * @returns {PrintedPage[]}
 */
function pagesOf(session) {
  if (!pictures) return [];
  const { t, host, editor } = session;
  const { caption, settings } = session.status;
  const printout = pictures.tilingPrintout(editor.sharedCode(false), monthNames(host.language));
  const [region, ...pieces] = printout.pages;
  const { answer } = printout;
  const pages = [
    { svg: region, heading: caption || t("puzzle"), note: taskOf(session) },
    ...pieces.map((svg) => ({ svg, heading: t("pieces") })),
  ];
  if (!answer || !settings.isAuthor) return pages;
  const mayBeBeaten = session.view.goal === "fit" && !session.work.isBest;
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
