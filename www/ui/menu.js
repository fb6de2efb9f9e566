// A button that opens a panel below itself, or above if it lacks the room.

import { css, h } from "./dom.js";
import { DOWN, icon } from "./icons.js";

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
 * @param {string | HTMLButtonElement} opener A label, or a button of the caller's making.
 * @param {...import("./dom.js").Child} content
 */
export function menu(opener, ...content) {
  const trigger =
    typeof opener === "string" ? h("button", { type: "button" }, opener, icon(DOWN)) : opener;
  const panel = h("div", { class: "menu-panel", hidden: true }, ...content);
  const element = h("div", { class: "menu" }, trigger, panel);

  /** @param {Event} event */
  const closeIfOutside = (event) => {
    if (!event.composedPath().includes(element)) setOpen(false);
  };
  /** @param {boolean} open */
  const setOpen = (open) => {
    panel.hidden = !open;
    trigger.setAttribute("aria-expanded", String(open));
    if (!open) return document.removeEventListener("pointerdown", closeIfOutside);
    document.addEventListener("pointerdown", closeIfOutside);
    keepOnScreen(panel, trigger);
  };
  const close = () => {
    trigger.focus();
    setOpen(false);
  };

  trigger.setAttribute("aria-expanded", "false");
  trigger.addEventListener("click", () => setOpen(Boolean(panel.hidden)));
  // Closing first lets a dialog that the item opens give the focus back to the trigger.
  /** @param {Event} event */
  const closeOnItem = ({ target }) => {
    if (target instanceof Element && target.closest("button")?.parentNode === panel) close();
  };
  panel.addEventListener("click", closeOnItem, { capture: true });
  element.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !element.contains(relatedTarget)) setOpen(false);
  });
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || panel.hidden) return;
    event.preventDefault();
    close();
  });
  return element;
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
