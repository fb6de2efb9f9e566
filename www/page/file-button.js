// The browser's file picker, behind a button that looks like the others.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/**
 * @param {string} label
 * @param {(files: File[]) => unknown} onPick
 */
export function fileButton(label, onPick) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    // Emptied, it reports the same file again after that has been mended.
    input.value = "";
    if (files.length > 0) onPick(files);
  });
  return h(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}
