// Buttons, in the kinds that every tool uses.

import { h, setIfDifferent } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, unknown>} [properties] `class: "primary"` makes it the main one.
 */
export function button(label, onclick, properties = {}) {
  return h("button", { type: "button", onclick, ...properties }, label);
}

/**
 * A square button that shows an icon and says `label`.
 * @param {string} path
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, unknown>} [properties]
 */
export function iconButton(path, label, onclick, properties = {}) {
  const naming = { "aria-label": label, title: label };
  const element = h("button", { type: "button", onclick, ...naming, ...properties }, icon(path));
  element.classList.add("square");
  return element;
}

/**
 * Greys a button out. Unlike `disabled`, this leaves the keyboard's focus on it.
 * @param {HTMLElement} element Its action must be harmless while it is unavailable.
 * @param {boolean} available
 */
export function setAvailable(element, available) {
  setIfDifferent(element, "aria-disabled", !available);
}
