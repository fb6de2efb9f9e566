// Buttons, in the kinds that every tool uses.

import { Icon } from "./icons.js";
import { h } from "./preact.js";

/**
 * `class: "primary"` makes it the main one. Where `isAvailable` is false it is greyed out and does
 * nothing, but unlike a disabled one it keeps the keyboard's focus.
 * @typedef {import("./preact.js").PropsOf<"button"> & { isAvailable?: boolean }} ButtonProps
 */

/** @param {ButtonProps} props */
export function Button({ isAvailable, onClick, ...props }) {
  return h("button", {
    type: "button",
    "aria-disabled": isAvailable === undefined ? undefined : !isAvailable,
    onClick: isAvailable === false ? undefined : onClick,
    ...props,
  });
}

/**
 * A square button that shows an icon and says `label`.
 * @param {ButtonProps & { icon: string, label: string }} props
 */
export function IconButton({ icon, label, class: kind, ...props }) {
  const look = { class: classes("square", kind), "aria-label": label, title: label };
  return h(Button, { ...look, ...props }, h(Icon, { path: icon }));
}

/**
 * A `class` of those `names` that are strings.
 * @param {...unknown} names
 */
export function classes(...names) {
  return names.filter((name) => name && typeof name === "string").join(" ");
}
