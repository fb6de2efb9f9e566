// Painting the board, for the modes that do.

import { iconButton } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { cursorKeys, followPointer, undoButtons, undoKeys } from "../../../ui/editing.js";
import * as icons from "../../../ui/icons.js";
import { bindKeys } from "../../../ui/keys.js";
import { pieceName, spokenResult } from "../words.js";
import { COMMON_PIECES, ERASER, pieceButton, toolButton } from "./palette.js";

/** @import { EditSession, Stage } from "../types.js" */

/**
 * @param {Stage<EditSession>} stage
 * @param {AbortSignal} signal
 * @returns {HTMLElement} The tools to put beside the board.
 */
export function startPainting(stage, signal) {
  const { session } = stage;
  const { t } = session;
  paintOnBoard(stage, signal);
  return h(
    "div",
    { class: "tools", role: "group", "aria-label": t("palette") },
    ...COMMON_PIECES.map((letter) => pieceButton(session, signal, letter)),
    toolButton(session, signal, ERASER, t("erase"), icons.icon(icons.ERASER)),
    iconButton(icons.TRASH, t("clear"), () => session.run({ edit: "clear" })),
    ...undoButtons(session, signal),
  );
}

/**
 * Has the pointer and the keys paint.
 * @param {Stage<EditSession>} stage
 * @param {AbortSignal} signal
 */
export function paintOnBoard(stage, signal) {
  const { session, board } = stage;
  board.takeInput("paint");
  followPointer(session, board.pad, board.surface, signal, (phase) => {
    if (phase === "release") board.announce(spokenResult(session));
  });
  paintByKeys(stage, signal);
  undoKeys(session, signal);
}

/**
 * @param {Stage<EditSession>} stage
 * @param {AbortSignal} signal
 */
function paintByKeys({ session, board }, signal) {
  const { t } = session;
  /** @param {boolean} hasPainted */
  const announce = (hasPainted) => {
    board.announce(describeCursor(session) + (hasPainted ? `. ${spokenResult(session)}` : ""));
  };
  cursorKeys(session, board.pad, signal, {
    move: t("moveCursor"),
    press: t("paintHere"),
    erase: t("erase"),
    onKey: announce,
  });

  /** @type {import("../../../ui/keys.js").Binding["run"]} */
  const paintLetter = (key, { shiftKey }) => {
    const { brush } = session.status.settings;
    session.changeSettings({ brush: key.toUpperCase() });
    session.run({ tap: { erases: false, shift: shiftKey } });
    session.changeSettings({ brush });
    announce(true);
  };
  const brushes = [ERASER, ...COMMON_PIECES];
  bindKeys(session, signal, [
    {
      keys: brushes.map((letter) => letter.toLowerCase()),
      label: t("paintLetter"),
      run: paintLetter,
      within: board.pad,
    },
    {
      keys: brushes.map((_, number) => String(number)),
      label: t("pickNumber"),
      run: (digit) => session.changeSettings({ brush: brushes[Number(digit)] }),
    },
    { keys: ["Shift"], label: t("holdShift"), run: () => {} },
  ]);
}

/** @param {EditSession} session */
function describeCursor({ glance, t }) {
  const [x, y] = glance.cursor ?? [0, 0];
  const { rows } = glance.progress;
  return t("cursor", { column: x + 1, row: rows.length - y, piece: pieceName(t, rows[y][x]) });
}
