// The region's canvas, with its pointer, its keys and its words for screen readers.

import { h, setText } from "../../ui/dom.js";
import { cursorKeys, followPointer, point } from "../../ui/editing.js";
import { editorSurface } from "../../ui/surface.js";

/** @import { BareSession } from "./types.js" */

export class Board {
  #session;
  #surface;

  /**
   * @param {BareSession} session
   * @param {string} label
   */
  constructor(session, label) {
    const { host } = session;
    this.#session = session;
    this.#surface = editorSurface(session);
    const role = host.editable ? { role: "application", tabindex: 0 } : { role: "img" };
    this.element = h("div", { class: "board", "aria-label": label, ...role }, this.#surface.canvas);
    if (host.editable) {
      this.#followPointer();
      this.#followKeys();
    }
    session.watch(() => {
      const [across, down] = session.view.extent;
      this.element.style.setProperty("--across", String(across));
      this.element.style.setProperty("--down", String(down));
      this.element.dataset.mode = host.editable ? session.status.mode : "";
    });
  }

  /**
   * Takes the held piece to a pointer whose press began in the tray.
   * @param {PointerEvent} event
   */
  follow(event) {
    point(this.#session, this.#surface, "hover", event);
  }

  /** Takes the focus, for a piece that was picked by keyboard. */
  takeKeys() {
    this.element.focus();
    this.#session.run({ moveCursor: [0, 0] });
  }

  #followPointer() {
    const session = this.#session;
    let isPressed = false;
    let wasFinished = false;
    // Before the editor hears of the press, which lifts a piece.
    this.element.addEventListener("pointerdown", () => {
      wasFinished = session.status.mode !== "set" && session.view.complete;
    });
    followPointer(session, this.element, this.#surface, session.host.signal, (phase) => {
      isPressed = phase === "press" || phase === "drag";
    });
    // A touch scrolls the page unless it is painting or has hold of a piece. A finished board is
    // all pieces, so there it takes a tap to lift one.
    /** @param {TouchEvent} event */
    const keepTouch = (event) => {
      const isOurs = isPressed && !wasFinished && event.touches.length === 1;
      if (isOurs && event.cancelable) event.preventDefault();
    };
    this.element.addEventListener("touchstart", keepTouch, { passive: false });
  }

  #followKeys() {
    const session = this.#session;
    const { t, host } = session;
    const speech = h("p", { class: "for-screen-readers", role: "status" });
    this.element.append(speech);
    cursorKeys(session, this.element, host.signal, {
      move: t("keyMove"),
      press: t("keyAct"),
      isFocusNeeded: true,
    });
    session.watchGlance(() => {
      if (this.element.matches(":focus-visible")) setText(speech, describeCursor(session));
    });
  }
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
