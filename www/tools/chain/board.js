// The board: a canvas for the eye, and its rows in words for a screen reader.

import { fill, h, setText } from "../../ui/dom.js";
import { editorSurface } from "../../ui/surface.js";
import { describeBoard, describeRows } from "./words.js";

export class Board {
  #session;
  #rows = h("ul", { class: "for-screen-readers" });
  #voice = h("p", { class: "for-screen-readers", role: "status" });
  #toast = h("p", { class: "toast", role: "status" });
  #rowsShown = "";

  /**
   * @param {import("./types.js").WatchSession} session
   * @param {import("./clock.js").Clock} clock
   */
  constructor(session, clock) {
    this.#session = session;
    this.surface = editorSurface(session, () => clock.tick());
    const label = session.t("board");
    /** Takes the focus, the pointer and the keys. A mode gives it its listeners. */
    this.pad = h("div", { class: "pad", role: "img", "aria-label": label }, this.surface.canvas);
    this.#rows.setAttribute("aria-label", label);
    this.element = h("div", { class: "board" }, this.pad, this.#toast, this.#rows, this.#voice);
    session.watch(() => {
      const [columns, rows] = session.view.playback.extent;
      this.element.style.setProperty("--columns", columns.toFixed(2));
      this.element.style.setProperty("--rows", rows.toFixed(2));
    });
    session.watchGlance(() => clock.isPlaying || session.isStroking || this.#describeRows());
  }

  /** @param {"paint" | "play"} input */
  takeInput(input) {
    this.pad.dataset.input = input;
    this.pad.setAttribute("role", "application");
    this.pad.ariaLabel = this.#session.t("board");
    this.pad.tabIndex = 0;
    this.takeTouch(true);
    this.showToast("");
    this.announce("");
  }

  /** @param {boolean} takes Otherwise a finger on the board scrolls the page. */
  takeTouch(takes) {
    // A puzzle in a post can be played at once, so it must still let the page scroll.
    this.pad.toggleAttribute("data-takes-touch", takes && this.#session.host.editable);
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
    const { glance, t } = this.#session;
    const { rows } = glance.progress;
    if (rows.join() === this.#rowsShown) return;
    this.#rowsShown = rows.join();
    fill(this.#rows, ...describeRows(t, rows).map((row) => h("li", {}, row)));
    if (!this.pad.dataset.input) this.pad.ariaLabel = describeBoard(t, rows);
  }
}
