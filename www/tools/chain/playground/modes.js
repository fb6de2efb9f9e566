// What each of the playground's tabs puts around the board.

import { button } from "../../../ui/controls.js";
import { h, setText } from "../../../ui/dom.js";
import { rail } from "../edit/pad.js";
import { startPainting } from "../edit/painting.js";
import { startPlaying } from "../edit/playing.js";
import { puzzleBanner } from "../edit/solving.js";
import { coachSwitch, reviewPanel } from "./coaching.js";
import {
  gameActions,
  howTo,
  movesCard,
  newGameButton,
  replayButton,
  shownAtEnd,
  triggerButton,
} from "./game-cards.js";
import { moreTools } from "./more.js";
import { editPuzzleRow, wayOutButton, newPuzzleCard, nextButton } from "./puzzle-cards.js";
import { queueCard } from "./queue.js";
import { moveCard, resultCard } from "./result.js";
import { setPuzzle } from "./set-puzzle.js";
import { stepTable } from "./steps.js";
import { triggersCard } from "./triggers.js";

/** @import { Mode, Session, Stage } from "../types.js" */

/**
 * Each lasts until its signal ends. Play has two faces.
 * @satisfies {Record<string, (stage: Stage, signal: AbortSignal, tabs: import("./tabs.js").Tabs) => Mode>}
 */
export const MODES = {
  paint(stage, signal) {
    const { tools, drawer } = paintingTools(stage, signal);
    const panels = [drawer, resultCard(stage, signal), triggersCard(stage, signal)];
    return { tools, banner: sequelLine(stage.session, signal), panels };
  },

  game(stage, signal) {
    const { session } = stage;
    const { pad, back, forward, retry } = startPlaying(stage, signal);
    const steps = stepTable(stage, signal);
    steps.classList.add("card");
    const replay = replayButton(stage, signal);
    const moves = movesCard(stage, signal);
    const coach = coachSwitch(stage, replay, signal);
    const review = reviewPanel(stage, moves, signal);
    // The steps come and go as moves are pressed, so they stand below the list.
    const panels = [
      moveCard(session, signal),
      coach.card,
      gameActions(session, signal, newGameButton(session), retry),
      moves,
      review.element,
      steps,
      triggerButton(stage, signal),
      howTo(session),
      queueCard(session, signal),
    ];
    const ending = shownAtEnd(stage, signal, newGameButton(session), review.shortcut);
    const tools = rail(session, coach.gist, ending, coach.toggle, replay, forward, back);
    return { tools, pad, panels };
  },

  solving(stage, signal, tabs) {
    const { session } = stage;
    const { pad, back, forward, retry } = startPlaying(stage, signal);
    const panels = [
      newPuzzleCard(session, signal, tabs),
      movesCard(stage, signal),
      gameActions(session, signal),
      howTo(session),
      editPuzzleRow(session, tabs),
    ];
    const banner = puzzleBanner(stage, signal);
    banner.append(nextButton(stage, signal, tabs));
    return {
      tools: rail(session, retry, forward, back),
      pad,
      banner,
      besideTabs: wayOutButton(session, signal, tabs),
      panels,
      hidesOutcome: true,
    };
  },

  puzzle(stage, signal, tabs) {
    const { tools, drawer } = paintingTools(stage, signal);
    const { banner, card } = setPuzzle(stage, signal);
    return {
      tools,
      banner,
      panels: [drawer, card, newPuzzleCard(stage.session, signal, tabs)],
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
