// A button that opens a panel below itself, or above if it lacks the room.

import { closeOnBack } from "./back.js";
import { Button, IconButton, classes } from "./controls.js";
import { css } from "./dom.js";
import { useLifetime } from "./hooks.js";
import { DOWN, Icon } from "./icons.js";
import { h, useRef, useState } from "./preact.js";

/** @import { Children } from "./preact.js" */

/** Whoever uses a menu adopts this. */
export const menuStyles = css`
  .menu {
    position: relative;
  }
  .menu-panel {
    position: absolute;
    z-index: 5;
    top: calc(100% + 6px);
    left: 0;
    display: grid;
    width: max-content;
    min-width: 180px;
    max-width: calc(100vw - 16px);
    overflow-y: auto;
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    box-shadow: 0 8px 28px #0003;
  }
  .menu-panel.upward {
    top: auto;
    bottom: calc(100% + 6px);
  }
  .menu-panel > button {
    justify-content: start;
    border-color: transparent;
    text-align: start;
  }
  .menu-panel > button[aria-current="true"] {
    background: var(--tint);
  }
  .menu-panel > hr {
    width: 100%;
    margin: 4px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
`;

const SCREEN_MARGIN = 8;
/** Between the button and its panel, as in the styles. */
const GAP = 6;

/**
 * A press on a button directly in the panel closes it; other content, such as fields, does not.
 * @param {object} props
 * @param {string} props.label
 * @param {string} [props.icon] Is shown in place of the label.
 * @param {Children} [props.face] Is shown in place of the label and its arrow.
 * @param {string} [props.class]
 * @param {boolean} [props.inert]
 * @param {import("./preact.js").PropsOf<"div">["ref"]} [props.ref]
 * @param {(menu: { isOpen: boolean, close: () => void }) => Children} [props.form] Stands first in
 *   the panel, and closes it when it is done.
 * @param {Children} [props.children]
 */
export function Menu({ label, icon, face, class: kind, form, children, ...props }) {
  const [isOpen, setOpen] = useState(false);
  const trigger = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const panel = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLifetime(
    (signal) => {
      const menu = panel.current?.parentElement;
      if (!isOpen || !menu || !panel.current || !trigger.current) return;
      /** @param {Event} event */
      const closeIfOutside = (event) => setOpen(event.composedPath().includes(menu));
      document.addEventListener("pointerdown", closeIfOutside, { signal });
      closeOnBack(() => setOpen(false), signal);
      keepOnScreen(panel.current, trigger.current);
    },
    [isOpen],
  );

  const close = () => {
    trigger.current?.focus();
    setOpen(false);
  };
  // Closing first lets a dialog that the item opens give the focus back to the trigger.
  /** @param {Event} event */
  const onClickCapture = ({ target }) => {
    const item = target instanceof Element && target.closest("button");
    if (item && item.parentNode === panel.current) close();
  };
  /** @param {FocusEvent & { currentTarget: Element }} event */
  const onFocusOut = ({ currentTarget, relatedTarget }) => {
    if (relatedTarget instanceof Node && !currentTarget.contains(relatedTarget)) setOpen(false);
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.key !== "Escape" || !isOpen) return;
    event.preventDefault();
    close();
  };
  const opening = { ref: trigger, "aria-expanded": isOpen, onClick: () => setOpen(!isOpen) };
  return h(
    "div",
    { class: classes("menu", kind), onFocusOut, onKeyDown, ...props },
    icon
      ? h(IconButton, { ...opening, icon, label })
      : h(Button, opening, face ?? [label, h(Icon, { path: DOWN })]),
    h(
      "div",
      { class: "menu-panel", ref: panel, hidden: !isOpen, onClickCapture },
      form?.({ isOpen, close }),
      children,
    ),
  );
}

/**
 * @param {HTMLElement} panel
 * @param {HTMLElement} trigger
 */
function keepOnScreen(panel, trigger) {
  const { top, bottom } = trigger.getBoundingClientRect();
  const [above, below] = [top, innerHeight - bottom].map((room) => room - GAP - SCREEN_MARGIN);
  const isUpward = panel.scrollHeight > below && above > below;
  panel.classList.toggle("upward", isUpward);
  panel.style.maxHeight = `${isUpward ? above : below}px`;

  panel.style.left = "0";
  const limit = document.documentElement.clientWidth - SCREEN_MARGIN;
  panel.style.left = `${Math.min(0, limit - panel.getBoundingClientRect().right)}px`;
}
