// What the playground adds to a game or a puzzle that is being played.

import { button, setAvailable } from "../../../ui/controls.js";
import { h, setText } from "../../../ui/dom.js";
import { moveList } from "../edit/move-list.js";
import { randomDeal } from "../seeds.js";
import { noteForm } from "./note.js";

/** @import { Session, Stage } from "../types.js" */

/**
 * A game that somebody sent can be watched without scrolling to its slider.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
export function replayButton({ session, clock }, signal) {
  const element = button("", () => clock.toggle());
  session.watchGlance(() => {
    // A move that is landing is no replay, and must not make the word flicker.
    const isReplaying =
      clock.isPlaying && session.glance.progress.moves < session.view.playback.moves;
    setText(element, session.t(isReplaying ? "stopReplay" : "replay"));
    setAvailable(element, clock.duration > 0);
  }, signal);
  return element;
}

/**
 * What changes the game as a whole, and the way back from that.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {...HTMLElement} buttons
 */
export function gameActions(session, signal, ...buttons) {
  const { history } = session;
  const undo = button(session.t("undo"), () => history.run("undo"), { class: "square" });
  const redo = button(session.t("redo"), () => history.run("redo"), { class: "square" });
  history.watch(() => {
    setAvailable(undo, history.status.canUndo);
    setAvailable(redo, history.status.canRedo);
  }, signal);
  return h("div", { class: "row game-actions" }, ...buttons, undo, redo);
}

/**
 * What there is to do once no move is left. It stands beside the board, as the cards may be out of sight.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {...HTMLElement} buttons
 */
export function shownAtEnd({ session, clock }, signal, ...buttons) {
  const element = h("div", { class: "ending" }, ...buttons);
  session.watchGlance(() => {
    const hasEnded = session.view.game.moves > 0 && !session.glance.hand && clock.isAtEnd;
    element.hidden = !hasEnded;
  }, signal);
  return element;
}

/** @param {Session} session */
export function newGameButton(session) {
  return button(session.t("newGame"), () => {
    session.run({ edit: { deal: [randomDeal(), session.view.queue.colors] } });
    scrollTo(0, 0);
  });
}

/**
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
export function movesCard(stage, signal) {
  const { session } = stage;
  const element = moveList(stage, signal);
  const advice = h("p", { class: "quiet advice" }, session.t("aboutVariations"));
  element.classList.add("card");
  element.append(advice);
  // A puzzle's address holds no moves, and so no notes.
  if (!session.view.puzzle) element.append(noteForm(stage, signal));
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
export function triggerButton({ session, clock, board }, signal) {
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
export function howTo({ t }) {
  return h("p", { class: "how-to keys quiet" }, t("howTo"));
}
