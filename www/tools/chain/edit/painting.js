// Painting the board, for the modes that do.

import { cursorKeys } from "../../../ui/editing.js";
import { bindKeys } from "../../../ui/keys.js";
import { pieceName } from "../words.js";
import { spokenResult } from "./input.js";
import { COMMON_PIECES, ERASER } from "./palette.js";

/** @import { EditSession, Stage } from "../types.js" */

/** @type {import("./input.js").Input} */
export const PAINTING = { name: "paint", bindKeys: paintByKeys, describeStroke: spokenResult };

/**
 * @param {Stage<EditSession>} stage
 * @param {HTMLElement} pad
 * @param {AbortSignal} signal
 */
function paintByKeys({ session, board }, pad, signal) {
  const { t } = session;
  /** @param {boolean} hasPainted */
  const announce = (hasPainted) => {
    board.announce(describeCursor(session) + (hasPainted ? `. ${spokenResult(session)}` : ""));
  };
  cursorKeys(session, pad, signal, {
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
      within: pad,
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
