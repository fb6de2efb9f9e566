// The headline, with what is known behind it and what can be done to know more.

import { Button, classes } from "../../ui/controls.js";
import { useLifetime } from "../../ui/hooks.js";
import { h, useRef } from "../../ui/preact.js";
import { WorkBar } from "../../ui/work-bar.js";
import { detailOf, headlineOf, ruleOf } from "./headline.js";
import { useKeptFocus } from "./kept-focus.js";
import { Reason, obstacleInView } from "./reason.js";

/** @import { Key, Session } from "./types.js" */

/** A longer headline is set smaller. */
const LONG_HEADLINE = 24;

/** @param {{ session: Session }} props */
export function AnswerCard({ session }) {
  const { t, host, status } = session;
  const buttons = offers(session)
    .filter(([, applies]) => applies)
    .map(([key, , onClick]) => h(Button, { key, onClick }, t(key)));
  return h(
    "div",
    { class: classes("answer", host.playground && "card") },
    h(Words, { session }),
    status.mode !== "play" && h(Searches, { session }),
    buttons,
  );
}

/** @param {{ session: Session }} props */
function Words({ session }) {
  const { host, status, view } = session;
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useKeptFocus(host.root, ref);
  // On a lesson's page, "Solved" may lie below what there is room for.
  const isSolved = host.isPage && status.mode === "play" && view.complete;
  useLifetime(() => isSolved && ref.current?.scrollIntoView({ block: "nearest" }), [isSolved]);

  const headline = headlineOf(session);
  const size = classes("headline", headline.length > LONG_HEADLINE && "long");
  const obstacle = obstacleInView(session);
  const rule = status.mode === "solutions" && ruleOf(session);
  return h(
    "div",
    { class: "words", ref, "aria-live": "polite", tabIndex: -1 },
    h(host.playground ? "h2" : "p", { class: size }, headline),
    obstacle ? h(Reason, { session, obstacle }) : h("p", { class: "quiet" }, detailOf(session)),
    rule && h("p", { class: "quiet" }, rule),
  );
}

/** @param {{ session: Session }} props */
function Searches({ session: { t, host, work: solver } }) {
  // A widget that is only looked at keeps its height while it counts, and so fits an iframe.
  const kind = host.editable ? "" : "without-bar";
  return h(
    "div",
    {},
    h(WorkBar, { host, work: solver.search, label: t("searching") }),
    h(WorkBar, { host, work: solver.counting, label: t("counting"), class: kind }),
    h(WorkBar, { host, work: solver.pager.indexing, label: t("numbering") }),
  );
}

/**
 * The ways on from an answer: each one's word, whether it applies, and what it does.
 * @param {Session} session
 * @returns {[Key, boolean, () => unknown][]}
 */
function offers(session) {
  const { host, status, view, work: solver } = session;
  /** @param {import("../../wasm/types.js").TilingEdit} edit */
  const making = (edit) => () => session.run({ edit });
  const fault = host.editable ? obstacleInView(session)?.code : undefined;
  const wouldGapsHelp = fault === "tiling-short" && view.pieces.length > 0;
  if (status.mode === "play") {
    const hasReset = !host.playground && !host.isPage;
    return [["startOver", !hasReset && view.placed > 0, making("startOver")]];
  }
  // Too few pieces have an offer of their own, and nothing helps an empty region or tray.
  const mayFitHelp = !["tiling-short", "tiling-empty", undefined].includes(fault);
  const isUnknown = solver.search.state === "stopped" && (view.goal === "fit" || !view.hasTiling);
  return [
    ["countAll", solver.counting.state === "stopped", () => solver.countAll(true)],
    ["searchAgain", isUnknown, () => solver.searchAgain()],
    ["leaveGaps", wouldGapsHelp, making({ goal: "leaveGaps" })],
    ["fit", mayFitHelp, making({ goal: "fit" })],
  ];
}
