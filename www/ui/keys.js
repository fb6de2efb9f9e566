// What the tools' keys have in common.

import { isTyping } from "./dom.js";

/**
 * The step right and down that each arrow key makes on a grid.
 * @type {Record<string, [number, number] | undefined>}
 */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Hears keys pressed in the tool, and in the playground also those pressed with nothing focused.
 * @param {Pick<import("../runtime/widget.js").Host, "root" | "playground">} host
 * @param {AbortSignal} signal
 * @param {(event: KeyboardEvent) => boolean} handle Says whether it used the key.
 */
export function onKey({ root, playground }, signal, handle) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    if (event.defaultPrevented || event.altKey || isTyping(event)) return;
    if (handle(event)) event.preventDefault();
  };
  /** @param {KeyboardEvent} event */
  const unfocused = (event) => {
    if (event.target === document.body && root.offsetParent) listener(event);
  };
  root.addEventListener("keydown", listener, { signal });
  if (playground) document.addEventListener("keydown", unfocused, { signal });
}

/**
 * Hears Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z. On a Mac, Command does for Ctrl.
 * @param {Parameters<typeof onKey>[0]} host
 * @param {AbortSignal} signal
 * @param {(action: "undo" | "redo") => unknown} act
 */
export function onUndoKeys(host, signal, act) {
  onKey(host, signal, (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return false;
    act(key === "y" || event.shiftKey ? "redo" : "undo");
    return true;
  });
}
