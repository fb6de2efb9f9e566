// The controls that every tool's editor has: the pointer, the cursor and undo.

import { IconButton } from "./controls.js";
import { useFollow } from "./hooks.js";
import { REDO, UNDO } from "./icons.js";
import { ARROWS, bindKeys } from "./keys.js";
import { Fragment, h } from "./preact.js";
import { isErasing, trackStrokes } from "./strokes.js";

/** @import { AnySession } from "../runtime/session.js" */
/** @import { Phase } from "../wasm/types.js" */
/** @import { Surface } from "./surface.js" */

/**
 * Tells the editor what a pointer does, and says whether that did anything.
 * @param {AnySession} session
 * @param {Surface} surface
 * @param {Phase} phase
 * @param {PointerEvent} event
 * @param {boolean} [isDrag]
 */
export function point(session, surface, phase, event, isDrag = false) {
  const { x, y } = surface.locate(event);
  const { width, height } = surface.bitmap();
  const modifiers = { erases: isErasing(event), shift: event.shiftKey };
  return session.run({
    pointer: { phase, at: [x, y], canvas: [width, height], modifiers, isDrag },
  });
}

/**
 * @param {AnySession} session
 * @param {HTMLElement} element Holds the surface.
 * @param {Surface} surface
 * @param {AbortSignal} signal
 * @param {(phase: Phase) => void} [onTaken] Hears of each event that the editor has acted on.
 */
export function followPointer(session, element, surface, signal, onTaken) {
  /** @type {(phase: Phase) => (event: PointerEvent, isDrag?: boolean) => boolean} */
  const send = (phase) => (event, isDrag) => {
    const isTaken = point(session, surface, phase, event, isDrag);
    if (isTaken) onTaken?.(phase);
    return isTaken;
  };
  const handlers = {
    start: send("press"),
    move: send("drag"),
    end: send("release"),
    cancel: send("cancel"),
    hover: send("hover"),
  };
  trackStrokes(element, handlers, signal);
}

/**
 * The arrows move a cursor over the board, and Space presses the cell under it.
 * @param {AnySession} session
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {{ move: string, press: string, erase?: string, isFocusNeeded?: boolean, onKey?: (isPress: boolean) => void }} options
 *   The first three label the keys. Without `isFocusNeeded`, an arrow brings the focus here.
 */
export function cursorKeys(session, element, signal, { move, press, erase, isFocusNeeded, onKey }) {
  /** @param {string} key */
  const moveCursor = (key) => {
    element.focus({ preventScroll: true });
    session.run({ moveCursor: ARROWS[key] });
    onKey?.(false);
  };
  /** @type {(erases: boolean) => import("./keys.js").Binding["run"]} */
  const tap =
    (erases) =>
    (_, { shiftKey }) => {
      session.run({ tap: { erases, shift: shiftKey } });
      onKey?.(true);
    };
  bindKeys(session, signal, [
    {
      keys: Object.keys(ARROWS),
      label: move,
      run: moveCursor,
      within: isFocusNeeded ? element : undefined,
    },
    { keys: [" ", "Enter"], label: press, run: tap(false), within: element },
    ...(erase
      ? [{ keys: ["Delete", "Backspace"], label: erase, run: tap(true), within: element }]
      : []),
  ]);
  const showCursor = () => element.matches(":focus-visible") && session.run({ moveCursor: [0, 0] });
  element.addEventListener("focus", showCursor, { signal });
  element.addEventListener("blur", () => session.run("hideCursor"), { signal });
}

/**
 * @param {AnySession} session
 * @param {AbortSignal} [signal]
 */
export function undoKeys(session, signal = session.host.signal) {
  bindKeys(session, signal, [
    { keys: ["Ctrl+z"], label: session.t("undo"), run: () => session.history.run("undo") },
    {
      keys: ["Ctrl+y", "Ctrl+Shift+z"],
      label: session.t("redo"),
      run: () => session.history.run("redo"),
    },
  ]);
}

/** @param {{ session: AnySession }} props */
export function UndoButtons({ session: { t, history } }) {
  useFollow(history, "view");
  const { canUndo, canRedo } = history.status;
  /** @type {(way: "undo" | "redo", icon: string, isAvailable: boolean) => import("./preact.js").VNode} */
  const button = (way, icon, isAvailable) =>
    h(IconButton, { icon, label: t(way), isAvailable, onClick: () => history.run(way) });
  return h(Fragment, {}, button("undo", UNDO, canUndo), button("redo", REDO, canRedo));
}
