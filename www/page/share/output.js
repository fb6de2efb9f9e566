// Text to take away. It is always in a field, since the clipboard may be barred.

import { h } from "../../ui/dom.js";
import { copyButton } from "../../ui/export.js";
import { field } from "../../ui/forms.js";

/**
 * @param {import("../page.js").Page} page
 * @param {{ label: string, action: string, rows: number, isMain?: boolean }} options
 * @param {...import("../../ui/dom.js").Child} others Further buttons.
 */
export function output(page, { label, action, rows, isMain = true }, ...others) {
  const onfocus = () => box.select();
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", { class: "snippet", readonly: true, rows, onfocus });
  const copy = copyButton(page, action, () => box.value, { class: isMain ? "primary" : undefined });
  const buttons = h("div", { class: "row" }, copy, ...others);
  return {
    element: h("div", { class: "stack" }, field(label, box), buttons),
    /** @param {string} text Empty while there is nothing to copy yet. */
    show(text) {
      box.value = text;
      copy.disabled = !text;
    },
  };
}

/** @param {string} text */
export function hint(text) {
  return h("p", { class: "hint quiet" }, text);
}
