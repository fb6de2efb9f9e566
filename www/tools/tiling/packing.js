// What is said of a packing, and of the pieces that an answer leaves out.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { workBar } from "../../ui/work-bar.js";
import { pieceTray } from "./tray.js";

/** @import { Session } from "./types.js" */

/** @param {Session} session */
export function packingHeadline({ t, view, work: { packer } }) {
  if (view.hasTiling) return t("covered", { covered: view.coveredByAnswer, area: view.area });
  return t(packer.work.state === "stopped" ? "stopped" : "searching");
}

/** @param {Session} session */
export function packingDetail({ t, view, work: { packer } }) {
  if (!view.hasTiling) return "";
  const verdict = t(packer.isBest ? "provedBest" : "bestSoFar");
  const count = view.pieces.filter((piece) => piece.isTooLarge).length;
  return count > 0 ? `${verdict} ${t("tooLarge", { count })}` : verdict;
}

/**
 * The packer's progress, the way to go on with it, and the way to it from a dead end.
 * @param {Session} session
 */
export function packingControls(session) {
  const { t, host, work: solver } = session;
  const bar = workBar(host, solver.packer.work, t("searching"));
  const goOn = button(t("searchAgain"), () => solver.packer.goOn());
  const fit = button(t("fit"), () => session.run({ edit: { goal: "fit" } }));
  session.watch(() => {
    const { status, view } = session;
    const isPlaying = status.mode === "play";
    bar.hidden = isPlaying;
    goOn.hidden = isPlaying || solver.packer.work.state !== "stopped";
    // Too few pieces have an offer of their own, and nothing helps an empty region or tray.
    const mayHelp = !["tiling-short", "tiling-empty", undefined].includes(solver.obstacle?.code);
    fit.hidden = isPlaying || !host.editable || !mayHelp || view.goal === "fit";
  });
  return [bar, goOn, fit];
}

/** @param {Session} session */
export function isLeftOverShown({ status, view }) {
  const isAboutAll = view.goal === "fit" || view.goal === "leaveGaps";
  const isAnyLeft = view.pieces.some((piece) => piece.left);
  return status.mode === "solutions" && view.hasTiling && isAboutAll && isAnyLeft;
}

/** @param {Session} session */
export function leftOver(session) {
  const isInView = () => isLeftOverShown(session);
  const tray = pieceTray(session, { countOf: ({ left }) => left ?? 0, isInView });
  tray.ariaLabel = session.t("leftOver");
  const heading = h("p", { class: "quiet" }, session.t("leftOver"));
  const element = h("div", { class: "left-over" }, heading, tray);
  session.watch(() => (element.hidden = !isInView()));
  return element;
}
