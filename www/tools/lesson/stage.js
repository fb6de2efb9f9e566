// Where the elements of a lesson's pages stand.

import { useLifetime, useRedraw } from "../../ui/hooks.js";
import { h, useLayoutEffect, useRef } from "../../ui/preact.js";

/** @import { Part } from "../../runtime/part.js" */

/**
 * An element must know its owner before it is on the page, and starts again if it is moved. So each
 * is made by its part, and only put in place here.
 * @param {import("../../ui/preact.js").PropsOf<"div"> & {
 *   host: import("../../runtime/tool.js").Host, parts: Part[], shown: Part }} props
 */
export function Stage({ host, parts, shown, ...props }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const redraw = useRedraw();
  useLifetime((signal) => host.onThemeChange(redraw, signal));
  useLayoutEffect(() => {
    const stage = /** @type {HTMLDivElement} */ (ref.current);
    const hadFocus = stage.matches(":focus-within");
    /** @type {Element[]} */
    const elements = parts.map(({ element }) => element);
    const gone = Array.from(stage.children).filter((child) => !elements.includes(child));
    for (const element of gone) element.remove();
    for (const element of elements) {
      element.setAttribute("theme", host.isDark() ? "dark" : "light");
      element.toggleAttribute("hidden", element !== shown.element);
      if (element.parentNode !== stage) stage.append(element);
    }
    // The keys must keep working when the page that had the focus is gone.
    if (hadFocus && !shown.element.matches(":focus-within")) stage.focus({ preventScroll: true });
  });
  return h("div", { ref, tabIndex: -1, ...props });
}
