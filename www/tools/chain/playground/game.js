// The Play tab, with a game.

import { Button, classes } from "../../../ui/controls.js";
import { UndoButtons } from "../../../ui/editing.js";
import { FoldingCard } from "../../../ui/forms.js";
import { useLifetime } from "../../../ui/hooks.js";
import { useKeys } from "../../../ui/keys.js";
import { h, useRef, useState } from "../../../ui/preact.js";
import { randomDeal } from "../deals.js";
import { LineEdits, MoveList } from "../edit/move-list.js";
import { BackAndForward, Gesture, Pad, RetryButton } from "../edit/pad.js";
import { PLAYING } from "../edit/playing.js";
import { useGlance } from "../glance.js";
import { useCoaching } from "./coaching.js";
import { NoteBox, OpeningSwitch } from "./note.js";
import { QueueFields } from "./queue.js";
import { useReach } from "./reach.js";
import { Brief, MoveCard } from "./result.js";
import { SpeedButton } from "./speed.js";
import { StepsCard } from "./steps.js";

/** @import { Session, Stage } from "../types.js" */
/** @import { Desk, Mode } from "./bench.js" */

/**
 * @param {Desk} desk
 * @param {boolean} isShown
 * @returns {Mode | undefined}
 */
export function useGame(desk, isShown) {
  const { session, isNarrow, hasTouch } = desk;
  const { t, view } = session;
  const reach = useReach(session, isShown);
  const coaching = useCoaching(desk, isShown);
  const [isReading, setReading] = useReading(session, isShown && isNarrow);
  if (!isShown) return undefined;

  const replay = view.game.moves > 0 && h(ReplayButton, desk);
  const actions = view.game.moves > 0 && [!isReading && replay, coaching.reviewButton];
  const moves = h(
    MoveList,
    { session, class: "card", mistakes: coaching.mistakes, actions },
    view.game.current === null
      ? h("p", { class: "quiet advice" }, t(view.game.moves > 0 ? "aboutVariations" : "noMoves"))
      : h(NoteBox, desk),
  );
  const newGame = h(NewGameButton, { session, onDealt: () => setReading(false) });
  const reading = { "aria-pressed": isReading, onClick: () => setReading(!isReading) };
  const rail = isNarrow
    ? [
        h(Button, reading, t("moves")),
        newGame,
        (isReading && replay) || coaching.gist || h(Gesture, desk),
        coaching.toggle,
        h(BackAndForward, desk),
      ]
    : [h(BackAndForward, desk), newGame];
  // With a mouse and keys, the board itself is the pad.
  const hasPad = isNarrow || hasTouch;
  return {
    kind: classes("played", isReading ? "reading" : hasPad && "with-pad"),
    input: PLAYING,
    besideTabs: isNarrow && h(Brief, { session, news: reach }),
    tools: h("div", { class: "rail" }, rail),
    under: isReading ? moves : hasPad && h(Pad, desk),
    cards: [
      h(MoveCard, { session, news: reach }),
      coaching.card,
      !isReading && moves,
      coaching.review,
      h(AuthorCard, desk),
      // It comes and goes from move to move, and so stands below all that can be pressed.
      h(StepsCard, desk),
      !hasPad && h("p", { class: "how-to quiet" }, t("howTo")),
    ],
  };
}

/**
 * On a phone, the moves can take the pad's place. They do when a game is opened at its start,
 * or has commentary.
 * @param {Session} session
 * @param {boolean} isOffered
 */
function useReading({ editor, status, view, glance }, isOffered) {
  const [isReading, setReading] = useState(false);
  useLifetime(() => {
    if (!isOffered || !status.isUntouched) return;
    const hasNotes = () => editor.moveList().some(({ moves }) => moves.some(({ note }) => note));
    const isUnseen = view.game.moves > 0 && glance.progress.moves === 0;
    setReading(isUnseen || view.game.hasVariations || hasNotes());
  }, [isOffered, status.isUntouched && view.game.revision]);
  return /** @type {const} */ ([isOffered && isReading, setReading]);
}

/** @param {{ session: Session, onDealt: () => void }} props */
function NewGameButton({ session, onDealt }) {
  const label = session.t("newGame");
  const dealtCode = useRef("");
  const deal = () => {
    const { editor, host, view } = session;
    /** @type {{ deal: [number, number] }} */
    const edit = { deal: [randomDeal(), view.queue.colors] };
    if (editor.code() === dealtCode.current) {
      // Dealing again is the same step, so that Undo still leads to the game before.
      const { notes = [], offer } = host.notice.said;
      session.run({ amend: edit });
      host.notice.showNotes(notes, offer);
    } else session.run({ edit });
    dealtCode.current = editor.code();
    onDealt();
  };
  useKeys(session, [{ keys: ["n"], label, run: (_, { repeat }) => repeat || deal() }]);
  return h(Button, { onClick: deal, "aria-keyshortcuts": "N" }, label);
}

/** @param {Stage} stage */
export function ReplayButton({ session, clock }) {
  const { t } = session;
  // A move that is landing is no replay, and must not make the word flicker.
  const isReplaying = useGlance(session, () => {
    const { progress } = session.glance;
    return clock.isPlaying && progress.moves < session.view.playback.moves;
  });
  const toggle = () => {
    // A game opens after what the painted board does by itself, which a replay includes.
    if (!clock.isPlaying && session.glance.progress.moves === 0) clock.jumpTo(0);
    clock.toggle();
  };
  useKeys(session, [{ keys: ["k"], label: t("replay"), run: toggle }]);
  return h(Button, { class: "replay", onClick: toggle }, t(isReplaying ? "stopReplay" : "replay"));
}

/**
 * All that an author needs and a player does not.
 * @param {Stage} stage
 */
function AuthorCard(stage) {
  const { session, clock, board } = stage;
  const { t, view } = session;
  const hasMoves = view.playback.moves > 0;
  const paintFromHere = () => {
    // A game that somebody sent opens at its top, where nothing is built yet.
    if (session.glance.progress.moves === 0) clock.jumpTo(clock.duration);
    session.run({ edit: "continueHere" });
    board.focus();
    board.reveal();
  };
  return h(
    FoldingCard,
    { title: t("editGame"), summary: t("pairCount", { count: view.queue.pairs }) },
    h(
      "div",
      { class: "row" },
      h(UndoButtons, { session }),
      h(RetryButton, stage),
      h(SpeedButton, { session }),
    ),
    h(QueueFields, { session }),
    h(OpeningSwitch, { session }),
    h(LineEdits, stage),
    hasMoves && h(Button, { onClick: paintFromHere }, t("findTrigger")),
  );
}
