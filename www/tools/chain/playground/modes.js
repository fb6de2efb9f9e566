// What each of the playground's tabs puts around the board.

import { button } from "../../../ui/controls.js";
import { h, setText } from "../../../ui/dom.js";
import { moveList } from "../edit/move-list.js";
import { startPainting } from "../edit/painting.js";
import { startPlaying } from "../edit/playing.js";
import { puzzleBanner } from "../edit/solving.js";
import { moreTools } from "./more.js";
import { editPuzzleRow, newPuzzleCard } from "./puzzle-cards.js";
import { queueCard } from "./queue.js";
import { moveCard, resultCard } from "./result.js";
import { setPuzzle } from "./set-puzzle.js";
import { stepTable } from "./steps.js";
import { triggersCard } from "./triggers.js";

/** @import { Mode, Session, Stage } from "../types.js" */

/**
 * Each lasts until its signal ends. Play has two faces.
 * @satisfies {Record<string, (stage: Stage, signal: AbortSignal) => Mode>}
 */
export const MODES = {
  paint(stage, signal) {
    const { tools, drawer } = paintingTools(stage, signal);
    const panels = [drawer, resultCard(stage, signal), triggersCard(stage, signal)];
    return { tools, banner: sequelLine(stage.session, signal), panels };
  },

  game(stage, signal) {
    const { session } = stage;
    const steps = stepTable(stage, signal);
    steps.classList.add("card");
    // The steps come and go as moves are pressed, so they stand below the list.
    const panels = [
      moveCard(session, signal),
      movesCard(stage, signal),
      steps,
      triggerButton(stage, signal),
      howTo(session),
      queueCard(session, signal),
    ];
    return { tools: startPlaying(stage, signal), panels };
  },

  solving(stage, signal) {
    const { session } = stage;
    const panels = [
      movesCard(stage, signal),
      howTo(session),
      newPuzzleCard(session, signal),
      editPuzzleRow(session),
    ];
    return {
      tools: startPlaying(stage, signal),
      banner: puzzleBanner(stage, signal),
      panels,
      hidesOutcome: true,
    };
  },

  puzzle(stage, signal) {
    const { tools, drawer } = paintingTools(stage, signal);
    const { banner, card } = setPuzzle(stage, signal);
    return {
      tools,
      banner,
      panels: [drawer, card, newPuzzleCard(stage.session, signal)],
      hidesOutcome: true,
    };
  },
};

/**
 * @param {Session} session
 * @returns {keyof typeof MODES}
 */
export function modeName({ status, view }) {
  if (status.mode !== "play") return status.mode;
  return view.puzzle ? "solving" : "game";
}

/**
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
function paintingTools(stage, signal) {
  const tools = startPainting(stage, signal);
  const { opener, drawer } = moreTools(stage.session, signal);
  tools.append(opener);
  return { tools, drawer };
}

/**
 * Paint answers for the board alone, so it says when the link holds more.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function sequelLine(session, signal) {
  const { t } = session;
  const words = h("span");
  const drop = button(t("boardAlone"), () => session.run({ edit: "boardAlone" }));
  const element = h("p", { class: "sequel" }, words, drop);
  session.watch(() => {
    const { puzzle, game, queue } = session.view;
    element.hidden = !puzzle && !queue.text;
    if (puzzle) setText(words, t("puzzleFollows"));
    else if (game.moves > 0) setText(words, t("gameFollows", { count: game.moves }));
    else setText(words, t("queueFollows", { count: queue.pairs }));
  }, signal);
  return element;
}

/**
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
function movesCard(stage, signal) {
  const { session } = stage;
  const element = moveList(stage, signal);
  const advice = h("p", { class: "quiet advice" }, session.t("aboutVariations"));
  element.classList.add("card");
  element.append(advice);
  session.watch(() => {
    element.hidden = session.view.game.moves === 0;
    advice.hidden = session.view.game.hasVariations;
  }, signal);
  return element;
}

/**
 * Goes to paint the board that the moves have built, where its triggers are listed.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
function triggerButton({ session, clock, board }, signal) {
  const paintFromHere = () => {
    // A game that somebody sent opens at its top, where nothing is built yet.
    if (clock.time === 0) clock.jumpTo(clock.duration);
    session.run({ edit: "continueHere" });
    board.pad.focus();
  };
  const element = button(session.t("findTrigger"), paintFromHere);
  session.watch(() => (element.hidden = session.view.playback.moves === 0), signal);
  return element;
}

/** @param {Session} session */
function howTo({ t }) {
  return h("p", { class: "how-to quiet" }, t("howTo"));
}
