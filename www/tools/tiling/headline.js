// The answer in words: for its card, the browser's tab and whatever is shared.

import { obstacleInView } from "./reason.js";

/** @import { Session } from "./types.js" */

/** What is said of the pieces' freedom, where it is not the usual one. */
const RULES = /** @type {const} */ ({ turnOnly: "neverFlipped", asGiven: "neverTurned" });

/**
 * Without it, an answer such as "No tiling" would read as false.
 * @param {Session} session
 */
export function ruleOf({ t, view: { freedom } }) {
  return freedom === "turnAndFlip" ? "" : t(RULES[freedom]);
}

/** @param {Session} session */
export function headlineOf(session) {
  const { t, status, view } = session;
  if (status.mode !== "play" || obstacleInView(session)) return findings(session);
  // A full bag may still be worth less than another.
  const isByValue = view.goal === "fit" && view.value !== null;
  return t(view.complete && !isByValue ? "solved" : "puzzle");
}

/** @param {Session} session */
function findings(session) {
  const { t, view, work: solver } = session;
  if (view.goal === "fit" && view.hasTiling) {
    if (view.valueOfAnswer !== null) return t("worth", { value: view.valueOfAnswer });
    return t("covered", { covered: view.coveredByAnswer, area: view.area });
  }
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
  if (status.mode === "play") return progress(session);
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
function progress({ t, view }) {
  const covered = view.goal === "fit" && t("covered", { covered: view.covered, area: view.area });
  if (covered && view.value !== null) return `${t("worth", { value: view.value })} · ${covered}`;
  if (view.complete) return t("piecesPlaced", { count: view.placed + view.clues });
  if (covered) return covered;
  if (view.cellsToCover === 0) return t("useThemAll");
  const toCover = t("cellsLeft", { count: view.cellsToCover });
  const open = view.area - view.covered - view.cellsToCover;
  return open > 0 ? `${toCover} · ${t("cellsOpen", { count: open })}` : toCover;
}

/** @param {Session} session */
function packingDetail({ t, view, work: solver }) {
  if (!view.hasTiling) return "";
  const isByValue = view.valueOfAnswer !== null;
  const proof = isByValue ? "provedMostValue" : "provedBest";
  const count = view.pieces.filter((piece) => piece.isTooLarge).length;
  const sentences = [
    isByValue && t("inCells", { covered: view.coveredByAnswer, area: view.area }),
    t(solver.isBest ? proof : "bestSoFar"),
    count > 0 && t("tooLarge", { count }),
  ];
  return sentences.filter(Boolean).join(" ");
}
