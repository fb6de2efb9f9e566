// The region's canvas, with its pointer, its keys and its words for screen readers.

import { h } from "../../ui/dom.js";
import { ARROWS } from "../../ui/keys.js";
import { isErasing, trackStrokes } from "../../ui/strokes.js";
import { Surface } from "../../ui/surface.js";
import { Travel } from "./travel.js";

/** @import { Session, Status } from "./session.js" */

export class Board {
  #session;
  #surface;
  #speech = h("p", { class: "for-screen-readers", role: "status" });
  #showsCursor = false;

  /**
   * @param {Session} session
   * @param {string} label
   */
  constructor(session, label) {
    this.#session = session;
    const { host, editor } = session;
    this.#surface = new Surface(host, ({ context, width, height, dark }) => {
      editor.draw(context, width, height, dark, this.#showsCursor);
    });
    const role = host.editable ? { role: "application", tabindex: 0 } : { role: "img" };
    this.element = h("div", { class: "board", "aria-label": label, ...role }, this.#surface.canvas);
    if (host.editable) {
      this.element.append(this.#speech);
      this.#followPointer();
      this.#followKeys();
    }
    session.watch((status) => {
      const [across, down] = editor.proportions();
      this.element.style.setProperty("--across", String(across));
      this.element.style.setProperty("--down", String(down));
      this.element.dataset.mode = host.editable ? status.mode : "";
      if (this.#showsCursor) this.#speech.textContent = this.#describe(status);
      this.#surface.redraw();
    });
  }

  /**
   * Moves the cursor to a pointer, wherever its press began.
   * @param {PointerEvent} event
   */
  follow(event) {
    if (this.#session.host.signal.aborted) return;
    const hasMoved = this.#session.editor.pointAt(...this.#placeOf(event));
    if (hasMoved) this.#session.preview();
  }

  /** Takes the focus, for a piece that was picked by keyboard. */
  takeKeys() {
    this.element.focus();
    this.#showsCursor = true;
    this.#session.preview((editor) => editor.moveCursor(0, 0));
  }

  /**
   * @param {PointerEvent} event
   * @returns {[number, number, number, number]}
   */
  #placeOf(event) {
    const { x, y } = this.#surface.locate(event);
    const { width, height } = this.#surface.bitmap();
    return [x, y, width, height];
  }

  #followPointer() {
    const session = this.#session;
    const travel = new Travel();
    let isPressed = false;
    trackStrokes(this.element, {
      start: (event) => {
        this.#showsCursor = false;
        travel.start(event);
        isPressed = Boolean(session.preview(() => this.#press(event)));
        return isPressed;
      },
      move: (event) => {
        travel.note(event);
        this.follow(event);
      },
      end: (event) => {
        isPressed = false;
        // The right button has turned a piece, which stays in hand.
        const hasTurned = session.status.mode === "play" && isErasing(event);
        session.edit((editor) => hasTurned || editor.release(travel.isDrag));
      },
      cancel: () => {
        isPressed = false;
        session.edit((editor) => editor.cancel());
      },
      hover: (event) => {
        if (session.status.held !== null && event.pointerType !== "touch") this.follow(event);
      },
    });
    // A touch scrolls the page unless it is painting or has hold of a piece.
    /** @param {TouchEvent} event */
    const keepTouch = (event) => {
      const isOurs = isPressed && session.status.mode !== "solve" && event.touches.length === 1;
      if (isOurs && event.cancelable) event.preventDefault();
    };
    this.element.addEventListener("touchstart", keepTouch, { passive: false });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { editor, status } = this.#session;
    editor.touchAt(...this.#placeOf(event));
    if (isErasing(event) && status.mode === "solve") return false;
    const isTaken = editor.press(isErasing(event));
    if (isTaken && isErasing(event) && status.mode === "play") {
      if (status.held === null) editor.release(false);
      editor.turn();
    }
    return isTaken;
  }

  #followKeys() {
    const session = this.#session;
    this.element.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      const acts = event.key === " " || event.key === "Enter";
      if (!(arrow || acts) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      const wasShown = this.#showsCursor || session.status.held !== null;
      this.#showsCursor = true;
      session.edit((editor) => {
        if (!wasShown || !session.status.cursor) editor.moveCursor(0, 0);
        else if (arrow) editor.moveCursor(...arrow);
        else if (editor.press(false)) editor.release(false);
      });
    });
    this.element.addEventListener("focus", () => {
      if (this.element.matches(":focus-visible")) this.takeKeys();
    });
    this.element.addEventListener("blur", () => {
      this.#showsCursor = false;
      this.#surface.redraw();
    });
  }

  /** @param {Status} status */
  #describe({ cursor, pieces, held, heldFits }) {
    const { t } = this.#session;
    if (!cursor) return "";
    const words = [t("cell", { row: cursor.row, column: cursor.column })];
    if (cursor.piece === null) words.push(t(cursor.inside ? "openCell" : "outside"));
    else words.push(t(cursor.clue ? "clueOf" : "pieceOf", { name: pieces[cursor.piece].name }));
    if (held !== null) words.push(t(heldFits ? "fits" : "misfits", { name: pieces[held].name }));
    return words.join(" · ");
  }
}
