// The browser's file picker, behind a button that looks like the others.

import { Button } from "../ui/controls.js";
import { h, useRef } from "../ui/preact.js";

/** @param {{ label: string, onPick: (files: File[]) => unknown }} props */
export function FileButton({ label, onPick }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onChange = ({ currentTarget }) => {
    const files = [...(currentTarget.files ?? [])];
    // Emptied, it reports the same file again after that has been mended.
    currentTarget.value = "";
    if (files.length > 0) onPick(files);
  };
  return h(
    "span",
    {},
    h(Button, { onClick: () => input.current?.click() }, label),
    h("input", { ref: input, type: "file", hidden: true, onChange }),
  );
}
