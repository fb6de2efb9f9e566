// Play: the tray to drag from, and the controls for the piece in hand.

import { iconButton, setAvailable } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { REDO, TRASH, UNDO } from "../../ui/icons.js";
import { trackStrokes } from "../../ui/strokes.js";
import { checkControls } from "./check.js";
import { pieceIcon, pieceTray } from "./tray.js";

/** @import { Board } from "./board.js" */
/** @import { Session } from "./types.js" */

const TURN = "M19 4v5h-5M18.5 9A7.5 7.5 0 1 0 19.2 14";
const FLIP = "M12 3.5v17M8.5 7.5v9H3.5zM15.5 7.5v9h5z";
/** A tray of more pieces scrolls on a touch screen, so that the board stays in reach. */
const ROOMY_TRAY = 12;

/**
 * What lies under the board.
 * @param {Session} session
 * @param {Board} board
 */
export function playControls(session, board) {
  const { t, host } = session;
  const isInView = () => session.status.mode === "play";
  if (!host.editable) return pieceTray(session, { countOf: ({ left }) => left, isInView });

  const carried = h("div", { class: "carried" });
  const tray = pieceTray(session, {
    countOf: ({ left }) => left,
    chosen: () => session.view.held,
    wire: (chip, piece) => wireChip(session, board, carried, chip, piece),
    isInView,
  });
  tray.classList.add("draggable");
  session.watch(() => tray.classList.toggle("crowded", session.view.pieces.length > ROOMY_TRAY));

  /** @type {(action: "turn" | "flip", path: string, key: string) => HTMLElement} */
  const poseButton = (action, path, key) => {
    const onclick = () => session.run({ look: action });
    return iconButton(path, t(action), onclick, { title: `${t(action)} (${key})` });
  };
  const turn = poseButton("turn", TURN, "R");
  const flip = poseButton("flip", FLIP, "F");
  const remove = iconButton(TRASH, t("putAway"), () => session.run({ edit: "putAway" }));
  const check = checkControls(session);
  session.watch(() => {
    const { view } = session;
    for (const each of [turn, flip, remove]) setAvailable(each, view.held !== null);
    turn.hidden = view.freedom === "asGiven";
    flip.hidden = view.freedom !== "turnAndFlip";
  });
  const buttons = [turn, flip, remove, ...moveButtons(session), check.button];
  const row = h("div", { class: "toolbar" }, ...buttons);
  // The check's words come and go, so they stand below all that is pressed.
  return h("div", { class: "stack play" }, row, tray, check.element, carried);
}

/**
 * Undo and Redo for the player's moves alone, so that one press too many leaves the set-up as it is.
 * @param {Session} session
 */
function moveButtons(session) {
  const { t, history } = session;
  const back = iconButton(
    UNDO,
    t("takeBack"),
    () => session.view.canUndoMove && history.run("undo"),
  );
  const again = iconButton(
    REDO,
    t("redoMove"),
    () => session.view.canRedoMove && history.run("redo"),
  );
  session.watch(() => {
    setAvailable(back, session.view.canUndoMove);
    setAvailable(again, session.view.canRedoMove);
  });
  return [back, again];
}

/**
 * A tap picks a piece up, another tap turns it, and a drag carries it to the board.
 * @param {Session} session
 * @param {Board} board
 * @param {HTMLElement} carried Shows the piece on its way.
 * @param {HTMLElement} chip
 * @param {number} piece
 */
function wireChip(session, board, carried, chip, piece) {
  let wasHeld = false;
  trackStrokes(chip, {
    start() {
      wasHeld = session.view.held === piece;
      session.run({ look: { take: piece } });
      return session.view.held !== null;
    },
    move(event, isDrag) {
      if (!isDrag) return;
      board.follow(event);
      const box = carried.parentElement?.getBoundingClientRect();
      const { held } = session.view;
      if (!box || session.glance.cursor || held === null) return fill(carried);
      carried.style.translate = `${event.clientX - box.x}px ${event.clientY - box.y}px`;
      fill(carried, pieceIcon(session, held));
    },
    end(_, isDrag) {
      fill(carried);
      if (wasHeld && !isDrag) session.run({ look: "turn" });
      session.run({ edit: { letGo: isDrag } });
    },
    cancel() {
      fill(carried);
      session.run({ look: "putBack" });
    },
  });
  chip.addEventListener("click", (event) => {
    // A click with no pointer behind it comes from the keyboard or a screen reader.
    if (event.detail > 0) return;
    session.run({ look: { take: piece } });
    session.run({ edit: { letGo: false } });
    if (session.view.held !== null) board.takeKeys();
  });
}
