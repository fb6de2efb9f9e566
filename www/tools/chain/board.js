// The board: a canvas for the eye, and its rows in words for a screen reader.

import { h, useMemo, useRef } from "../../ui/preact.js";
import { Canvas, editorSurface } from "../../ui/surface.js";
import { useGlance } from "./glance.js";
import { describeBoard, describeRows } from "./words.js";

/** @import { Children, PropsOf } from "../../ui/preact.js" */
/** @import { Stage, WatchSession } from "./types.js" */

/** What the controls around the board ask of it. It fires `change` when it has something to say. */
export class Board extends EventTarget {
  /** What takes the focus, the pointer and the keys. @type {{ current: HTMLDivElement | null }} */
  pad = { current: null };
  /** For a screen reader alone, until the view changes. */
  said = "";

  /**
   * @param {WatchSession} session
   * @param {import("./clock.js").Clock} clock
   */
  constructor(session, clock) {
    super();
    this.surface = editorSurface(session, () => clock.tick());
    session.addEventListener("view", () => (this.said = ""));
  }

  /** @param {string} text */
  announce(text) {
    this.said = text;
    this.dispatchEvent(new Event("change"));
  }

  focus() {
    this.pad.current?.focus({ preventScroll: true });
  }

  /** On a phone, the button that was pressed may be far below. */
  reveal() {
    this.pad.current?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Stage<WatchSession> & { pad?: PropsOf<"div">, children?: Children }} props */
export function BoardView({ session, clock, board, pad, children }) {
  const { t } = session;
  const atRest = useRef("");
  const rowsAtRest = () => (clock.isPlaying ? atRest.current : session.glance.progress.rows.join());
  atRest.current = useGlance(session, rowsAtRest);
  const { label, items } = useMemo(() => {
    const rows = atRest.current.split(",");
    const items = describeRows(t, rows).map((row) => h("li", {}, row));
    return { label: describeBoard(t, rows), items };
  }, [atRest.current]);

  const [columns, rows] = session.view.playback.extent;
  const style = { "--columns": columns.toFixed(2), "--rows": rows.toFixed(2) };
  /** @type {PropsOf<"div">} */
  const picture = { class: "pad", role: "img", "aria-label": label, ref: board.pad, ...pad };
  return h(
    "div",
    { class: "board", style },
    h("div", picture, h(Canvas, { surface: board.surface })),
    h("ul", { class: "for-screen-readers", "aria-label": t("board") }, items),
    children,
  );
}
