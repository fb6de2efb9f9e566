// The region's canvas, with its pointer, its keys and its words for screen readers.

import { cursorKeys, followPointer } from "../../ui/editing.js";
import { useFollow, useLifetime } from "../../ui/hooks.js";
import { h, useMemo } from "../../ui/preact.js";
import { Canvas, editorSurface } from "../../ui/surface.js";

/** @import { BareSession } from "./types.js" */

/**
 * How other controls reach a board: to point at it, or to hand it the focus.
 * @typedef {object} BoardHandle
 * @property {import("../../ui/surface.js").Surface} surface
 * @property {{ current: HTMLDivElement | null }} ref
 */

/**
 * @param {BareSession} session
 * @returns {BoardHandle}
 */
export function useBoard(session) {
  return useMemo(() => ({ surface: editorSurface(session), ref: { current: null } }), []);
}

/**
 * Gives the board the focus, for a piece that was picked by keyboard.
 * @param {BareSession} session
 * @param {BoardHandle} board
 */
export function takeKeys(session, board) {
  board.ref.current?.focus();
  session.run({ moveCursor: [0, 0] });
}

/** @param {{ session: BareSession, board: BoardHandle, label: string }} props */
export function Board({ session, board, label }) {
  const { t, host, status, view } = session;
  useLifetime((signal) => {
    const element = board.ref.current;
    if (!element || !host.editable) return;
    followStrokes(session, element, board.surface, signal);
    const labels = { move: t("keyMove"), press: t("keyAct") };
    cursorKeys(session, element, signal, { ...labels, isFocusNeeded: true });
  });
  const [across, down] = view.extent;
  return h(
    "div",
    {
      class: "board",
      ref: board.ref,
      role: host.editable ? "application" : "img",
      tabIndex: host.editable ? 0 : undefined,
      "aria-label": label,
      "data-mode": host.editable ? status.mode : "",
      style: { "--across": across, "--down": down },
    },
    h(Canvas, { surface: board.surface }),
    host.editable && h(CursorSpeech, { session, board }),
  );
}

/**
 * Whether a swipe up or down is taken for scrolling, wherever on the board it starts. A finished
 * board is all pieces, and one that has only been opened is being read.
 * @param {BareSession} session
 */
function swipeScrolls({ status, view }) {
  if (status.mode === "solutions") return true;
  const isFinished = status.mode === "play" && view.complete;
  return isFinished || (status.isUntouched && view.held === null);
}

/**
 * A finger scrolls the page, which takes its stroke back, unless it is painting or has hold of a piece.
 * @param {BareSession} session
 * @param {HTMLElement} element
 * @param {BoardHandle["surface"]} surface
 * @param {AbortSignal} signal
 */
function followStrokes(session, element, surface, signal) {
  let isPressed = false;
  let mayScroll = false;
  // Before the editor hears of the press, which lifts a piece.
  element.addEventListener("pointerdown", () => (mayScroll = swipeScrolls(session)), { signal });
  followPointer(session, element, surface, signal, (phase) => {
    isPressed = phase === "press" || phase === "drag";
  });
  /** @param {TouchEvent} event */
  const keepTouch = (event) => {
    const isOurs = isPressed && !mayScroll && event.touches.length === 1;
    if (isOurs && event.cancelable) event.preventDefault();
  };
  element.addEventListener("touchstart", keepTouch, { signal, passive: false });
}

/** @param {{ session: BareSession, board: BoardHandle }} props */
function CursorSpeech({ session, board }) {
  useFollow(session, "glance");
  const speech = board.ref.current?.matches(":focus-visible") && describeCursor(session);
  return h("p", { class: "for-screen-readers", role: "status" }, speech);
}

/** @param {BareSession} session */
function describeCursor({ t, view: { pieces, held }, glance: { cursor, heldFits } }) {
  if (!cursor) return "";
  const words = [t("cell", { row: cursor.row, column: cursor.column })];
  if (cursor.label) words.push(cursor.label);
  if (cursor.piece === null) words.push(t(cursor.inside ? "openCell" : "outside"));
  else words.push(t(cursor.clue ? "clueOf" : "pieceOf", { name: pieces[cursor.piece].name }));
  if (held !== null) words.push(t(heldFits ? "fits" : "misfits", { name: pieces[held].name }));
  return words.join(" · ");
}
