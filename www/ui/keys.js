// A tool's keys: one table says what each does, and gives the list of shortcuts.

import { isTyping } from "./dom.js";
import { useLatest, useLifetime } from "./hooks.js";

/**
 * @typedef {object} Binding
 * @property {string[]} keys As `event.key` has them, with letters small, and `Ctrl+` or
 *   `Ctrl+Shift+` before them. On a Mac, Command does for Ctrl.
 * @property {(key: string, event: KeyboardEvent) => void} run
 * @property {string} [label] For the list of shortcuts.
 * @property {Element} [within] What must have the focus, if not just anything in the tool.
 */

/** @typedef {{ host: import("../runtime/tool.js").Host, shortcuts: Set<[string, string]> }} Keyed */

/**
 * The step right and down that each arrow key makes on a grid.
 * @type {Record<string, [number, number]>}
 */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
};

/** @type {Record<string, string | undefined>} */
const KEY_NAMES = {
  ArrowLeft: "←",
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  " ": "Space",
  Escape: "Esc",
};

/** Whether the focus last moved by pointer. It then rests on a button that nobody means to press again. */
let isPointerFocus = false;

/**
 * In the playground, the keys work wherever the focus is, but for a text field or a dialog. In a
 * post they work only inside the widget.
 * @param {Keyed} session
 * @param {AbortSignal} signal
 * @param {Binding[]} bindings
 */
export function bindKeys({ host, shortcuts }, signal, bindings) {
  const scope = host.playground ? document : host.root;
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.key === "Tab") isPointerFocus = false;
    if (!isForTool(event) || !host.root.offsetParent) return;
    const [key, path] = [nameOf(event), event.composedPath()];
    const binding = bindings.find(
      ({ keys, within }) => keys.includes(key) && (!within || path.includes(within)),
    );
    if (!binding) return;
    event.preventDefault();
    binding.run(key, event);
  };
  scope.addEventListener("keydown", /** @type {EventListener} */ (onKey), { signal });
  scope.addEventListener("pointerdown", () => (isPointerFocus = true), { signal });
  for (const { keys, label } of bindings) {
    if (!label) continue;
    /** @type {[string, string]} */
    const shortcut = [keys.map(spelled).join(" "), label];
    shortcuts.add(shortcut);
    signal.addEventListener("abort", () => shortcuts.delete(shortcut));
  }
}

/**
 * The keys work while the component is on screen.
 * @param {Keyed} session
 * @param {Binding[]} bindings
 */
export function useKeys(session, bindings) {
  const latest = useLatest(bindings);
  /** @type {(binding: Binding, index: number) => Binding} */
  const following = (binding, index) => ({
    ...binding,
    run: (key, event) => latest.current[index].run(key, event),
  });
  const table = bindings.map(({ keys, label }) => [keys, label]).join();
  useLifetime((signal) => bindKeys(session, signal, bindings.map(following)), [table]);
}

/** @param {KeyboardEvent} event */
function isForTool(event) {
  if (event.defaultPrevented || event.altKey || event.isComposing || isTyping(event)) return false;
  const [target] = event.composedPath();
  const isControl = target instanceof Element && target.matches("button, a, summary, input");
  const pressesControl = isControl && [" ", "Enter"].includes(event.key);
  return !pressesControl || isPointerFocus;
}

/** @param {KeyboardEvent} event */
function nameOf({ key, code, ctrlKey, metaKey, shiftKey }) {
  // A Korean or Russian layout, or an input method, has other letters. The key's place then counts.
  const isOtherScript = key === "Process" || /^[^ -~]$/.test(key);
  const sign = isOtherScript ? code.replace(/^(Key|Digit)/, "") : key;
  const name = sign.length === 1 ? sign.toLowerCase() : sign;
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${name}` : name;
}

/** @param {string} key */
function spelled(key) {
  return KEY_NAMES[key] ?? key.replace(/\b\w$/, (letter) => letter.toUpperCase());
}
