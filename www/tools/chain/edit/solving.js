// What a puzzle adds to playing: its goal, its verdict, hints and the solution.

import { loaded } from "../../../runtime/errors.js";
import { Button } from "../../../ui/controls.js";
import { useLifetime } from "../../../ui/hooks.js";
import { Fragment, h } from "../../../ui/preact.js";
import { WorkBar } from "../../../ui/work-bar.js";
import { useWork } from "../../../ui/work.js";
import { useGlance } from "../glance.js";
import { Banner } from "./banner.js";
import { describeDrops, describeFailure, describeGoal } from "./goal-words.js";
import { describeAim } from "./playing.js";

/** @import { Job, Work } from "../../../runtime/work.js" */
/** @import { EditSession } from "../types.js" */
/** @typedef {import("../types.js").Stage<EditSession>} Stage */

/**
 * The search for a hint or the solution. Help for an earlier position is of no use.
 * @param {EditSession} session
 */
export function useHelp({ view, status }) {
  const search = useWork();
  useLifetime(() => search.reset(), [view.position, status.mode]);
  return search;
}

/** @param {Stage & { search: Work, children?: import("../../../ui/preact.js").Children }} props */
export function PuzzleBanner({ search, children, ...stage }) {
  const { host, t, view } = stage.session;
  useGlance(stage.session, () => standing(stage).text);
  if (!view.puzzle) return null;
  const goal = describeGoal(t, view.puzzle.goal);
  const condition = describeDrops(t, view.puzzle.drops);
  const bar = h(WorkBar, { host, work: search, label: t("searching") });
  return h(Banner, { host, goal, condition, standing: standing(stage) }, children, bar);
}

/** @param {Stage & { search: Work }} props */
export function HelpButtons({ session, board, search }) {
  const { t } = session;
  const { position, puzzle } = session.view;
  const takesHint = useGlance(session, () => session.glance.takesHint);

  /** @param {Job} job */
  const solve = (job) => firstSolution(position, { first: 1 }, job);
  const sayUnsolvable = () => {
    session.run({ look: { goTo: null } });
    session.run({ look: { hint: "" } });
  };
  const askForHint = () => {
    board.focus();
    if (session.glance.hand) {
      const aim = (moves = "") => session.run({ look: { hint: moves } });
      return search.run((job) => firstSolution(position, "hint", job), aim);
    }
    // With no pair left, the hint is for the move that went astray.
    return search.run(solve, (moves) =>
      moves ? session.run({ look: { hintFromStart: moves } }) : sayUnsolvable(),
    );
  };
  /** @param {string | undefined} moves */
  const play = (moves) => (moves ? session.run({ look: { solution: moves } }) : sayUnsolvable());
  const askForSolution = () => (puzzle?.answer ? play(puzzle.answer) : search.run(solve, play));

  const hint = { isAvailable: takesHint, onClick: askForHint };
  const hasSolution = puzzle?.offersHints || puzzle?.answer;
  return h(
    Fragment,
    {},
    puzzle?.offersHints && h(Button, hint, t("hint")),
    hasSolution && h(Button, { onClick: askForSolution }, t("solution")),
  );
}

/**
 * Most players never ask, so a widget does not download the solver until they do.
 * @param {string} code
 * @param {import("../../../wasm/types.js").Wanted} wanted
 * @param {Job} job
 * @returns {Promise<string | undefined>}
 */
async function firstSolution(code, wanted, job) {
  const { findSolutions } = await loaded(import("../solver.js"));
  return (await findSolutions(code, wanted, job)).moves[0];
}

/**
 * @param {Stage} stage
 * @returns {import("./banner.js").Standing}
 */
export function standing({ session: { t, view, glance }, clock }) {
  const { help, hand, progress } = glance;
  if (!view.puzzle) return { text: "" };
  const { goal, verdict, watched } = view.puzzle;
  if (help === "hint" && hand) return { text: t("hintIs", { move: describeAim(t, hand) }) };
  if (help === "deadEnd") {
    return { text: t(progress.moves > 0 ? "deadEnd" : "unsolvable"), tone: "bad" };
  }
  if (help === "solution" && watched) return { text: t("solutionIs", { moves: watched }) };
  if (!clock.isAtEnd || verdict.state === "open") {
    return { text: t("pairsLeft", { count: view.queue.pairs - progress.moves }) };
  }
  if (verdict.state === "solved") return { text: t("solved"), tone: "good" };
  return { text: describeFailure(t, verdict, goal), tone: "bad" };
}
