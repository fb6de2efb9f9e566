// The buttons that choose the brush.

import { loadModule } from "../../../runtime/modules.js";
import { h, setIfDifferent } from "../../../ui/dom.js";
import { pieceName } from "../words.js";

/** @import { EditSession } from "../types.js" */

export const ERASER = ".";
export const COLORS = ["R", "G", "B", "Y", "P"];
/** The palette's pieces, in the order of the number keys. */
export const COMMON_PIECES = [...COLORS, "O"];

const SWATCH_SIDE = 30;

/**
 * A button that shows the piece as the board draws it.
 * @param {EditSession} session
 * @param {AbortSignal} signal
 * @param {string} letter
 * @param {boolean} [showsName]
 */
export function pieceButton(session, signal, letter, showsName) {
  return toolButton(
    session,
    signal,
    letter,
    pieceName(session.t, letter),
    swatch(letter),
    showsName,
  );
}

/** @param {string} letter */
export function swatch(letter) {
  const side = Math.round(SWATCH_SIDE * Math.max(2, devicePixelRatio));
  const style = { width: `${SWATCH_SIDE}px`, height: `${SWATCH_SIDE}px` };
  const canvas = h("canvas", { width: side, height: side, style, "aria-hidden": true });
  const context = canvas.getContext("2d");
  if (context) loadModule("chain").then(({ drawPiece }) => drawPiece(context, letter, side));
  return canvas;
}

/**
 * @param {EditSession} session
 * @param {AbortSignal} signal
 * @param {string} brush A cell's letter, "ring" or "dim".
 * @param {string} label
 * @param {Element | undefined} picture
 * @param {boolean} [showsName]
 */
export function toolButton(session, signal, brush, label, picture, showsName) {
  const naming = showsName ? {} : { class: "square", title: label, "aria-label": label };
  const onclick = () => session.changeSettings({ brush });
  const element = h("button", { type: "button", onclick, ...naming }, picture, showsName && label);
  session.watch(
    () => setIfDifferent(element, "aria-pressed", session.status.settings.brush === brush),
    signal,
  );
  return element;
}
