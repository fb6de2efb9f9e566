// The headline, with what is known behind it and what can be done to know more.

import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { workBar } from "../../ui/work-bar.js";
import { packingControls, packingDetail, packingHeadline } from "./packing.js";
import { obstacleInView, reasonFor } from "./reason.js";

/** @import { Session } from "./types.js" */

/** A longer headline is set smaller. */
const LONG_HEADLINE = 24;

/** What is said of the pieces' freedom, where it is not the usual one. */
const RULES = /** @type {const} */ ({ turnOnly: "neverFlipped", asGiven: "neverTurned" });

/**
 * Without it, an answer such as "No tiling" would read as false.
 * @param {Session} session
 */
function ruleOf({ t, view: { freedom } }) {
  return freedom === "turnAndFlip" ? "" : t(RULES[freedom]);
}

/** @param {Session} session */
export function headlineOf(session) {
  const { t, status, view } = session;
  if (status.mode !== "play" || obstacleInView(session)) return findings(session);
  return t(view.complete ? "solved" : "puzzle");
}

/** @param {Session} session */
function findings(session) {
  const { t, view, work: solver } = session;
  if (view.goal === "fit") return packingHeadline(session);
  if (solver.obstacle) return t("none");
  if (solver.count) return t("tilings", { count: BigInt(solver.count.tilings) });
  if (view.hasTiling) return t("possible");
  return t(solver.search.state === "stopped" ? "stopped" : "searching");
}

/**
 * The headline for others, which says nothing of the reader's own game or searches.
 * @param {Session} session
 * @param {boolean} [isPuzzle]
 */
export function titleOf(session, isPuzzle = session.status.mode === "play") {
  const { t, view, work: solver } = session;
  const hasFindings = solver.obstacle || view.hasTiling;
  const outcome = hasFindings ? findings(session) : t("board");
  return [isPuzzle ? t("puzzle") : outcome, ruleOf(session)].filter(Boolean).join(" · ");
}

/**
 * What to call it among others, as a browser's tab or a saved link.
 * @param {Session} session
 */
export function nameOf(session) {
  const { t, status, view, work: solver } = session;
  const size = `${view.width} × ${view.height}`;
  if (status.mode === "play") return `${t("puzzle")} ${size}`;
  const subject = t(view.goal === "fit" ? "packingOf" : "regionOf", { size });
  return solver.obstacle || view.hasTiling ? `${subject} · ${findings(session)}` : subject;
}

/** @param {Session} session */
export function detailOf(session) {
  const { t, status, view, work: solver } = session;
  if (status.mode === "play") {
    if (view.complete) return t("piecesPlaced", { count: view.placed + view.clues });
    if (view.goal === "fit") return t("covered", { covered: view.covered, area: view.area });
    return view.cellsToCover > 0 ? cellsLeft(session) : t("useThemAll");
  }
  if (view.goal === "fit") return packingDetail(session);
  if (view.clues > 0 && view.placed === 0 && view.complete) return t("allClues");
  if (solver.count) {
    const { tilings, distinct } = solver.count;
    return distinct && distinct !== tilings ? t("distinct", { count: BigInt(distinct) }) : "";
  }
  if (view.hasTiling) return t(solver.counting.state === "running" ? "counting" : "uncounted");
  return solver.search.state === "stopped" ? t("unknown") : "";
}

/** @param {Session} session */
function cellsLeft({ t, view }) {
  const toCover = t("cellsLeft", { count: view.cellsToCover });
  const open = view.area - view.covered - view.cellsToCover;
  return open > 0 ? `${toCover} · ${t("cellsOpen", { count: open })}` : toCover;
}

/** @param {Session} session */
export function answerCard(session) {
  const { t, host, work: solver } = session;
  const headline = h(host.playground ? "h2" : "p", { class: "headline" });
  const detail = h("p", { class: "quiet" });
  const rule = h("p", { class: "quiet" });
  const count = button(t("countAll"), () => solver.countAll(true));
  const again = button(t("searchAgain"), () => solver.searchAgain());
  const leaveGaps = button(t("leaveGaps"), () => session.run({ edit: { goal: "leaveGaps" } }));
  const startOver = button(t("startOver"), () => session.run({ edit: "startOver" }));
  const counting = workBar(host, solver.counting, t("counting"));
  const searches = h("div", {}, workBar(host, solver.search, t("searching")), counting);
  searches.append(workBar(host, solver.pager.indexing, t("numbering")));
  // A widget that is only looked at keeps its height while it counts, and so fits an iframe.
  counting.classList.toggle("without-bar", !host.editable);

  session.watch(async () => {
    const { status, view } = session;
    const text = headlineOf(session);
    setText(headline, text);
    headline.classList.toggle("long", text.length > LONG_HEADLINE);
    const isPlaying = status.mode === "play";
    const obstacle = obstacleInView(session);
    setText(rule, status.mode === "solutions" ? ruleOf(session) : "");
    detail.classList.toggle("reason", Boolean(obstacle));
    searches.hidden = isPlaying;
    count.hidden = isPlaying || solver.counting.state !== "stopped";
    again.hidden = isPlaying || solver.search.state !== "stopped" || view.hasTiling;
    const wouldGapsHelp = obstacle?.code === "tiling-short" && view.pieces.length > 0;
    leaveGaps.hidden = !host.editable || !wouldGapsHelp;
    const hasReset = !host.playground && !host.isPage;
    startOver.hidden = hasReset || !isPlaying || view.placed === 0;
    if (!obstacle) return setText(detail, detailOf(session));
    const reason = await reasonFor(session, obstacle);
    if (obstacle === obstacleInView(session)) setText(detail, reason);
  });
  const words = h(
    "div",
    { class: "words", "aria-live": "polite", tabindex: -1 },
    headline,
    detail,
    rule,
  );
  const card = h("div", { class: "answer" }, words, searches, count, again, leaveGaps, startOver);
  card.append(...packingControls(session));
  // On a lesson's page, "Solved" may lie below what there is room for.
  session.watchValue(
    () => host.isPage && session.status.mode === "play" && session.view.complete,
    (isSolved) => isSolved && words.scrollIntoView({ block: "nearest" }),
  );
  card.classList.toggle("card", host.playground);
  // Each button here goes away once it is pressed, and would take the focus with it.
  card.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button")) words.focus({ preventScroll: true });
  });
  return card;
}
