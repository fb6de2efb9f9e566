// Painting by pointer and by keyboard.

import { translator } from "../../../runtime/i18n.js";
import { ARROWS, onKey } from "../../../ui/keys.js";
import { isErasing, trackStrokes } from "../../../ui/strokes.js";
import { pieceName, spokenResult } from "../words.js";
import { strings } from "./strings.js";

/** @import { Session } from "../session.js" */
/** @import { Palette } from "./palette.js" */

export const ERASER = ".";
/** The palette's pieces, in the order of the number keys. */
export const COMMON_PIECES = ["R", "G", "B", "Y", "P", "O"];

/**
 * @param {Session} session
 * @param {Palette} palette
 * @param {AbortSignal} signal
 */
export function paintByPointer(session, palette, signal) {
  const { editor, board } = session;
  /** @type {import("../../../ui/strokes.js").StrokeHandlers} */
  const handlers = {
    start(event) {
      const { x, y } = board.locate(event);
      const brush = isErasing(event) ? ERASER : palette.brush;
      editor.showCursor(false);
      if (!editor.beginStroke(brush, palette.inserts || event.shiftKey, x, y)) return false;
      session.refreshStroke();
      return true;
    },
    move(event) {
      const { x, y } = board.locate(event);
      if (editor.extendStroke(x, y)) session.refreshStroke();
    },
    end() {
      editor.endStroke();
      session.refresh();
      session.host.changed();
      board.announce(spokenResult(session.outcome, session.host.language));
    },
    cancel: () => session.edit(() => editor.cancelStroke()),
  };
  trackStrokes(board.pad, handlers, signal);
}

/**
 * @param {Session} session
 * @param {Palette} palette
 * @param {AbortSignal} signal
 */
export function paintByKeys(session, palette, signal) {
  const { editor, board, host } = session;
  /** @param {boolean} show */
  const showCursor = (show) => {
    editor.showCursor(show);
    session.refreshTime();
  };
  /** @param {KeyboardEvent} event */
  const onPadKey = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    const brush = brushFor(event.key, palette);
    if (step) editor.moveCursor(...step);
    else if (brush) {
      session.edit(() => editor.paintAtCursor(brush, palette.inserts || event.shiftKey));
    } else return;
    event.preventDefault();
    showCursor(true);
    const result = brush ? `. ${spokenResult(session.outcome, host.language)}` : "";
    board.announce(describeCursor(session) + result);
  };
  const { pad } = board;
  pad.addEventListener("keydown", onPadKey, { signal });
  pad.addEventListener("focus", () => showCursor(pad.matches(":focus-visible")), { signal });
  pad.addEventListener("blur", () => showCursor(false), { signal });

  onKey(host, signal, (event) => {
    const brush = /^\d$/.test(event.key) && [ERASER, ...COMMON_PIECES][Number(event.key)];
    if (!brush || event.ctrlKey || event.metaKey) return false;
    palette.choose(brush);
    return true;
  });
}

/**
 * @param {string} key
 * @param {Palette} palette
 */
function brushFor(key, palette) {
  if (key === " " || key === "Enter") return palette.brush;
  if (["Backspace", "Delete", ERASER].includes(key)) return ERASER;
  return COMMON_PIECES.find((letter) => letter === key.toUpperCase());
}

/** @param {Session} session */
function describeCursor({ editor, host }) {
  const [x, y] = editor.cursor();
  const rows = editor.rowsInView();
  const facts = {
    column: x + 1,
    row: rows.length - y,
    piece: pieceName(rows[y][x], host.language),
  };
  return translator(strings, host.language)("cursor", facts);
}
