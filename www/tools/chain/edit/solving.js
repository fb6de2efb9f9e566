// What a puzzle adds to playing: its goal, its verdict, hints and the solution.

import { loaded } from "../../../runtime/errors.js";
import { Work } from "../../../runtime/work.js";
import { setAvailable } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { BULB, EYE, icon } from "../../../ui/icons.js";
import { workBar } from "../../../ui/work-bar.js";
import { Banner } from "./banner.js";
import { describeDrops, describeFailure, describeGoal } from "./goal-words.js";
import { describeAim } from "./playing.js";

/** @import { Job } from "../../../runtime/work.js" */
/** @import { EditSession, Stage } from "../types.js" */

/**
 * @param {Stage<EditSession>} stage
 * @param {AbortSignal} signal
 */
export function puzzleBanner(stage, signal) {
  const { session, board } = stage;
  const { host, t } = session;
  const banner = new Banner(host);
  const search = new Work(signal);
  let solutionShown = "";

  /** @param {string} [moves] With none, there is no solution. */
  const showHint = (moves = "") => {
    session.run({ look: { hint: moves } });
    board.pad.focus({ preventScroll: true });
  };
  /** @param {string} [moves] */
  const showSolution = (moves) => {
    solutionShown = moves ?? "";
    if (!moves) session.run({ look: { goTo: null } });
    session.run({ look: moves ? { solution: moves } : { hint: "" } });
  };
  const askForHint = () => {
    const { position } = session.view;
    if (session.glance.hand) search.run((job) => firstSolution(position, "hint", job), showHint);
  };
  const askForSolution = () => {
    const { position, puzzle } = session.view;
    if (puzzle?.answer) showSolution(puzzle.answer);
    else search.run((job) => firstSolution(position, { first: 1 }, job), showSolution);
  };
  const hint = helpButton(BULB, t("hint"), askForHint);
  const solution = helpButton(EYE, t("solution"), askForSolution);
  banner.element.append(hint, solution, workBar(host, search, t("searching"), signal));

  // Help for an earlier position is of no use.
  session.watchValue(
    () => session.view.position,
    () => search.reset(),
    signal,
  );
  session.watchGlance(() => {
    const { puzzle } = session.view;
    if (!puzzle) return;
    banner.showGoal(describeGoal(t, puzzle.goal), describeDrops(t, puzzle.drops));
    hint.hidden = !puzzle.offersHints;
    solution.hidden = !puzzle.offersHints && !puzzle.answer;
    setAvailable(hint, Boolean(session.glance.hand));
    banner.say(...standing(stage, puzzle, solutionShown));
  }, signal);
  return banner.element;
}

/**
 * Most players never ask, so a widget does not download the solver until they do.
 * @param {string} code
 * @param {import("../../../wasm/types.js").Wanted} wanted
 * @param {Job} job
 * @returns {Promise<string | undefined>}
 */
async function firstSolution(code, wanted, job) {
  const { findSolutions } = await loaded(import("../compute.js"));
  return (await findSolutions(code, wanted, job)).moves[0];
}

/**
 * @param {Stage<EditSession>} stage
 * @param {import("../../../wasm/types.js").PuzzleView} puzzle
 * @param {string} solution
 * @returns {[text: string, tone?: "good" | "bad"]}
 */
function standing({ session: { t, view, glance }, clock }, { goal, verdict }, solution) {
  const { help, hand, progress } = glance;
  if (help === "hint" && hand) return [t("hintIs", { move: describeAim(t, hand) })];
  if (help === "deadEnd") return [t(progress.moves > 0 ? "deadEnd" : "unsolvable"), "bad"];
  if (help === "solution" && solution) return [t("solutionIs", { moves: solution })];
  if (!clock.isAtEnd || verdict.state === "open") {
    return [t("pairsLeft", { count: view.queue.pairs - progress.moves })];
  }
  return verdict.state === "solved"
    ? [t("solved"), "good"]
    : [describeFailure(t, verdict, goal), "bad"];
}

/**
 * @param {string} path
 * @param {string} label A phone has room for the icon alone.
 * @param {() => unknown} onclick
 */
function helpButton(path, label, onclick) {
  const properties = { type: "button", "aria-label": label, title: label, onclick };
  return h("button", properties, icon(path), h("span", {}, label));
}
