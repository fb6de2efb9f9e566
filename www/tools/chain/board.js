// The board: a canvas for the eye, and its rows in words for a screen reader.

import { fill, h, setText } from "../../ui/dom.js";
import { translator } from "../../runtime/i18n.js";
import { Surface } from "../../ui/surface.js";
import { strings } from "./strings.js";
import { pieceName } from "./words.js";

export class Board {
  #session;
  #rows = h("ul", { class: "for-screen-readers" });
  #voice = h("p", { class: "for-screen-readers", role: "status" });
  #toast = h("p", { class: "toast", role: "status" });
  #rowsShown = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    const { host, editor } = session;
    this.#session = session;
    /** @param {import("../../ui/surface.js").Frame} frame */
    const draw = ({ context, width, height, dark, isBlank }) => {
      session.player.tick();
      editor.resize(width, height);
      editor.draw(context, dark, isBlank);
    };
    this.surface = new Surface(host, draw, { keepsPicture: true });
    const label = translator(strings, host.language)("board");
    /** Takes the focus, the pointer and the keys. A mode gives it its listeners. */
    this.pad = h("div", { class: "pad", role: "img", "aria-label": label }, this.surface.canvas);
    this.#rows.setAttribute("aria-label", label);
    this.element = h("div", { class: "board" }, this.pad, this.#toast, this.#rows, this.#voice);
  }

  start() {
    const session = this.#session;
    const { host, editor } = session;
    session.watch("document", host.signal, () => {
      this.element.style.setProperty("--columns", editor.widthInCells().toFixed(2));
      this.element.style.setProperty("--rows", editor.heightInCells().toFixed(2));
    });
    session.watch("time", host.signal, () => {
      this.surface.redraw();
      if (!session.player.isPlaying) this.#describeRows();
    });
  }

  /** @param {"watch" | "paint" | "play"} input */
  setInput(input) {
    this.pad.dataset.input = input;
    this.pad.setAttribute("role", input === "watch" ? "img" : "application");
    if (input === "watch") this.pad.removeAttribute("tabindex");
    else this.pad.tabIndex = 0;
    this.showToast("");
  }

  /**
   * Where a pointer is, as the editor wants it.
   * @param {PointerEvent} event
   */
  locate(event) {
    const { width, height } = this.surface.bitmap();
    this.#session.editor.resize(width, height);
    return this.surface.locate(event);
  }

  /** Says something to a screen reader alone. @param {string} text */
  announce(text) {
    this.#voice.textContent = text;
  }

  /** Shows a few words over the board, until they are replaced. @param {string} text */
  showToast(text) {
    setText(this.#toast, text);
  }

  #describeRows() {
    const { editor, host } = this.#session;
    const rows = editor.rowsInView();
    if (rows.join() === this.#rowsShown) return;
    this.#rowsShown = rows.join();
    const t = translator(strings, host.language);
    const items = rows.map((letters, index) => {
      if (!/[^.]/.test(letters)) return false;
      const cells = Array.from(letters, (letter) => pieceName(letter, host.language)).join(", ");
      return h("li", {}, t("row", { row: rows.length - index, cells }));
    });
    fill(this.#rows, ...items);
  }
}
