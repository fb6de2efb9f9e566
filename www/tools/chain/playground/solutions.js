// The solver's answer, kept up to date while the author edits.

import { Button } from "../../../ui/controls.js";
import { Checkbox } from "../../../ui/forms.js";
import { useLifetime } from "../../../ui/hooks.js";
import { Icon, PLAY } from "../../../ui/icons.js";
import { Fragment, h, useState } from "../../../ui/preact.js";
import { WorkBar } from "../../../ui/work-bar.js";
import { useWork } from "../../../ui/work.js";
import { findSolutions } from "../solver.js";

/** @import { Session, Stage } from "../types.js" */
/** @typedef {ReturnType<typeof useSolver>} Solver */

/** An author wants one solution, so it is enough to know that there are more than this. */
const MOST_SHOWN = 24;
/** Typing changes the puzzle many times, and only the last matters. */
const PAUSE_MILLISECONDS = 120;

/**
 * @param {Session} session
 * @param {boolean} isSetting
 */
export function useSolver({ view, status }, isSetting) {
  const work = useWork();
  const [found, setFound] = useState({ position: "", moves: /** @type {string[]} */ ([]) });
  // A puzzle that somebody sent must not give itself away on one stray press of its tab.
  const isAsked = isSetting && view.puzzle && view.queue.pairs > 0 && status.settings.isAuthor;
  const position = isAsked ? view.position : "";
  /** @param {import("../../../runtime/work.js").Job} job */
  const solve = async (job) => {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    return findSolutions(position, { first: MOST_SHOWN + 1 }, job);
  };
  useLifetime(() => {
    if (position) work.run(solve, ({ moves }) => setFound({ position, moves }));
    else work.reset();
  }, [position]);
  return { work, solutions: position && found.position === position ? found.moves : undefined };
}

/**
 * @param {Session} session
 * @param {Solver} solver
 * @returns {import("../edit/banner.js").Standing}
 */
export function describeSolutions({ t, view, status }, { work, solutions }) {
  if (!view.puzzle) return { text: t("howToSet") };
  if (view.queue.pairs === 0) return { text: t("needsPairs") };
  if (!status.settings.isAuthor) return { text: "" };
  if (!solutions) return { text: t(work.state === "stopped" ? "stopped" : "searching") };
  const count = solutions.length;
  if (count === 0) return { text: t("noSolution"), tone: "bad" };
  if (count > MOST_SHOWN) return { text: t("manySolutions", { count: MOST_SHOWN }) };
  return { text: t("solutionCount", { count }), tone: count === 1 ? "good" : undefined };
}

/** @param {Stage & Solver} props */
export function Solutions({ session, board, work, solutions = [] }) {
  const { host, t } = session;
  /** @param {string} moves */
  const play = (moves) => {
    session.run({ look: { solution: moves } });
    board.reveal();
  };
  const buttons = solutions.slice(0, MOST_SHOWN).map((moves) => {
    const naming = { key: moves, "aria-label": t("playSolution", { moves }) };
    return h(Button, { ...naming, onClick: () => play(moves) }, h(Icon, { path: PLAY }), moves);
  });
  const reveal = () => session.changeSettings({ isAuthor: true });
  return h(
    Fragment,
    {},
    h(WorkBar, { host, work, label: t("searching") }),
    h(
      "div",
      { class: "row solutions", role: "group", "aria-label": t("solutions") },
      buttons,
      work.state === "stopped" && h(Button, { onClick: () => work.retry() }, t("searchAgain")),
      !session.status.settings.isAuthor && h(Button, { onClick: reveal }, t("showSolutions")),
    ),
    buttons.length > 0 && h("p", { class: "quiet advice" }, t("aboutSolutions")),
  );
}

/**
 * What help the link carries. The answer is the solution that was watched last, or else the first.
 * @param {{ session: Session, puzzle: import("../../../wasm/types.js").PuzzleView, first?: string }} props
 */
export function HelpOptions({ session, puzzle, first }) {
  const { t } = session;
  const { offersHints, hasAnswer, answer, watched } = puzzle;
  const chosen = watched ?? answer ?? first ?? "";
  const send = (/** @type {string} */ moves) => session.run({ edit: { answer: moves } });
  const replace = h(Button, { onClick: () => send(chosen) }, t("sendInstead", { moves: chosen }));
  return h(
    "div",
    {},
    h(Checkbox, {
      label: t("offerHints"),
      checked: offersHints,
      onChange: (offerHints) => session.run({ edit: { offerHints } }),
    }),
    h(Checkbox, {
      label: t("sendAnswer"),
      checked: hasAnswer,
      disabled: !hasAnswer && !chosen,
      onChange: (sends) => send(sends ? chosen : ""),
    }),
    hasAnswer && answer === null && h("p", { class: "stale-answer" }, t("staleAnswer")),
    hasAnswer && chosen && chosen !== answer && replace,
  );
}
