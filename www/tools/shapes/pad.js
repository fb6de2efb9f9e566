// The inspector's grid, painted by pointer or by keyboard.

import { h } from "../../ui/dom.js";
import { ARROWS } from "../../ui/keys.js";
import { isErasing, trackStrokes } from "../../ui/strokes.js";
import { Surface } from "../../ui/surface.js";

/** @import { Session } from "./session.js" */
/** @typedef {{ width: number, height: number, x: number, y: number, painted: boolean }} Layout */

/** @param {Session} session */
export function pad(session) {
  const { host, editor, t } = session;
  const surface = new Surface(host, ({ context, width, dark }) => {
    editor.paint(context, width, dark, element.matches(":focus-visible"));
  });
  const role = host.editable
    ? { role: "application", tabindex: 0, "aria-label": t("padKeys") }
    : {};
  /** @type {HTMLElement} */
  const element = h("div", { class: "pad", ...role }, surface.canvas);
  if (host.editable) {
    paintByPointer(session, element, surface);
    paintByKeyboard(session, element, surface);
  }
  session.watch(() => {
    const { width, height } = /** @type {Layout} */ (editor.pad());
    surface.canvas.style.aspectRatio = `${width} / ${height}`;
    surface.redraw();
  });
  return element;
}

/**
 * @param {Session} session
 * @param {HTMLElement} element
 * @param {Surface} surface
 */
function paintByPointer(session, element, surface) {
  const { host, editor } = session;
  /** @param {PointerEvent} event */
  const move = (event) => {
    if (host.signal.aborted) return;
    const { x, y } = surface.locate(event);
    const side = surface.bitmap().width / editor.pad().width;
    editor.moveTo(x / side, y / side);
    surface.redraw();
  };
  trackStrokes(element, {
    start(event) {
      move(event);
      editor.beginStroke(isErasing(event));
    },
    move,
    end: () => session.edit(() => editor.endStroke()),
    cancel: () => session.edit(() => editor.cancelStroke()),
  });
}

/**
 * @param {Session} session
 * @param {HTMLElement} element
 * @param {Surface} surface
 */
function paintByKeyboard(session, element, surface) {
  const { editor, t } = session;
  const status = h("span", { class: "for-screen-readers", role: "status" });
  element.append(status);
  /** @param {boolean} erase */
  const dab = (erase) =>
    session.edit(() => {
      editor.beginStroke(erase);
      editor.endStroke();
    });
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    /** @type {Layout} */
    const before = editor.pad();
    if (arrow) editor.moveTo(before.x + arrow[0], before.y + arrow[1]);
    else if (event.key === " " || event.key === "Enter") dab(false);
    else if (event.key === "Delete" || event.key === "Backspace") dab(true);
    else return;
    event.preventDefault();
    const { x, y, painted } = /** @type {Layout} */ (editor.pad());
    status.textContent = t(painted ? "cellPainted" : "cellEmpty", { column: x + 1, row: y + 1 });
    surface.redraw();
  });
  for (const type of ["focus", "blur"]) element.addEventListener(type, () => surface.redraw());
}
