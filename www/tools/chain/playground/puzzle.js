// A puzzle that is being played, and the ways to another one and to the author's side.

import { Button } from "../../../ui/controls.js";
import { useHasLasted } from "../../../ui/hooks.js";
import { h } from "../../../ui/preact.js";
import { WorkBar } from "../../../ui/work-bar.js";
import { MoveList } from "../edit/move-list.js";
import { BackAndForward, Gesture, Pad, RetryButton } from "../edit/pad.js";
import { PLAYING } from "../edit/playing.js";
import { HelpButtons, PuzzleBanner, useHelp } from "../edit/solving.js";
import { useWork } from "../edit/work.js";
import { useGlance } from "../glance.js";
import { ReplayButton } from "./game.js";
import { makePuzzle } from "./tabs.js";

/** @import { Desk, Mode } from "./layout.js" */

const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);
/** Each further level has one more. */
const PAIRS_WHEN_EASY = 2;
/** A press on help sooner than this after a new puzzle was meant for what was there before. */
const SECOND_TAP_MILLISECONDS = 600;

/**
 * @param {Desk} desk
 * @param {boolean} isShown
 * @returns {Mode | undefined}
 */
export function useSolving(desk, isShown) {
  const { session, tabs, isNarrow } = desk;
  const { t, view } = session;
  const search = useHelp(session);
  const isSettled = useHasLasted(tabs.visits > 0, SECOND_TAP_MILLISECONDS, tabs.visits);
  if (!isShown) return undefined;

  const help = h(HelpButtons, { ...desk, search, isAvailable: isSettled || tabs.visits === 0 });
  const [line, retry] = [h(BackAndForward, desk), h(RetryButton, desk)];
  // Next has a place of its own, where no other button ever stands.
  const rail = isNarrow
    ? [help, h(NextButton, desk, h(Gesture, desk)), retry, line]
    : [line, retry];
  const edit = h(Button, { onClick: () => tabs.edit() }, t("editPuzzle"));
  const actions = h(ReplayButton, desk);
  return {
    kind: "played with-pad with-banner",
    input: PLAYING,
    besideTabs: h("div", { class: "beside-tabs" }, h(WayOutButton, desk)),
    banner: h(PuzzleBanner, { ...desk, search }, !isNarrow && [help, h(NextButton, desk)]),
    tools: h("div", { class: "rail" }, rail),
    under: h(Pad, desk),
    cards: [
      h(NewPuzzleCard, desk),
      h("div", { class: "how-to row" }, edit, h("span", { class: "quiet" }, t("editingSpoils"))),
      view.playback.moves > 0 && h(MoveList, { session, class: "card", actions }),
    ],
  };
}

/** @param {Desk} desk */
export function NewPuzzleCard({ session: { host, t }, tabs }) {
  const work = useWork();
  /** @param {number} level */
  const make = (level) =>
    work.run(
      (job) => makePuzzle(level, job),
      (code) => tabs.visit(code),
    );
  const buttons = LEVELS.map((name, level) => h(Button, { onClick: () => make(level) }, t(name)));
  return h(
    "section",
    { class: "card stack", "aria-label": t("newPuzzle") },
    h("div", {}, h("h2", {}, t("newPuzzle")), h("p", { class: "quiet" }, t("aboutNew"))),
    h("div", { class: "fields" }, buttons),
    h(WorkBar, { host, work, label: t("searching") }),
  );
}

/**
 * Shows once the puzzle is solved, or its solution has been watched, and makes one as hard.
 * @param {Desk & { children?: import("../../../ui/preact.js").Children }} props The children stand
 *   in its place until then.
 */
function NextButton({ session, clock, board, tabs, children }) {
  const { t } = session;
  const isSolved = () => clock.isAtEnd && session.view.puzzle?.verdict.state === "solved";
  if (!useGlance(session, isSolved)) return children;
  const onClick = () => {
    const level = session.view.queue.pairs - PAIRS_WHEN_EASY;
    board.focus();
    tabs.visitNew(Math.min(Math.max(level, 0), LEVELS.length - 1));
  };
  const look = { class: "primary next", "aria-label": t("nextPuzzle") };
  return h(Button, { ...look, onClick }, `${t("nextWord")} ›`);
}

/**
 * The way out of a puzzle: under Play to a game, and under Puzzles to the author's side.
 * @param {Desk} desk
 */
function WayOutButton({ session: { host, t, status }, tabs }) {
  if (tabs.current === "play" && !host.isPart) {
    return h(Button, { onClick: () => tabs.playFreely() }, t("newGame"));
  }
  const label = t(status.settings.isAuthor ? "goOnEditing" : "makeOwn");
  return h(Button, { onClick: () => tabs.makeOwn() }, label);
}
