// Icons, as strokes on a 24 × 24 grid.

import { h } from "./preact.js";

/** @param {{ path: string }} props One of the constants here, or a tool's own. */
export function Icon({ path }) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg", attributes, h("path", { d: path }));
}

export const LEFT = "M14.5 6l-6 6 6 6";
export const RIGHT = "M9.5 6l6 6-6 6";
export const DOWN = "M7 10l5 5 5-5";
export const ARROW_LEFT = "M19 12H5M11 6l-6 6 6 6";
export const ARROW_RIGHT = "M5 12h14M13 6l6 6-6 6";
export const PLAY = "M8 5.5v13l10.5-6.5z";
export const PAUSE = "M7.5 6h2v12h-2zM14.5 6h2v12h-2z";
export const UNDO = "M9 5L4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 0 1 0 9.5H11";
export const REDO = "M15 5l4.5 4.5L15 14M19 9.5H9.5a4.75 4.75 0 0 0 0 9.5H13";
export const ERASER = "M13.5 4.5l6.5 6.5-8 8H8l-4.5-4.5zM8.5 9.5L15 16M12 19h8";
export const TRASH = "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5M10.5 11v5M13.5 11v5";
export const MORE = "M5 12h.5M11.75 12h.5M18.5 12h.5";
export const CLOSE = "M6 6l12 12M18 6L6 18";
export const PLUS = "M12 6v12M6 12h12";
export const MINUS = "M6 12h12";
export const EXTERNAL = "M7 17L17 7M9 7h8v8";
