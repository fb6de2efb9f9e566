// A small picture of any tool's link, for lists.

import { nextTurn } from "../../runtime/task.js";
import { loadModule } from "../../runtime/modules.js";
import { newContext } from "./canvas.js";

/** In device pixels: sharp up to about 160 CSS pixels on a phone. */
const LONGEST_SIDE = 360;

/** Thumbnails are drawn one to a turn, so that a long list does not hold up the page. */
let queue = Promise.resolve();

/**
 * The bare picture on a transparent ground, in the theme of `place`. It is decoration to a screen
 * reader. Size it with CSS: it keeps its proportions within any box.
 * @param {string} code
 * @param {{ root: HTMLElement }} place
 * @param {boolean} [isCloseUp] Whether to leave out a board's empty rows.
 * @returns {Promise<HTMLCanvasElement>}
 */
export async function thumbnail(code, { root }, isCloseUp = false) {
  const { drawThumbnail } = await loadModule("picture");
  await (queue = queue.then(nextTurn));
  const context = newContext();
  const isDark = root.closest("[data-theme]")?.getAttribute("data-theme") === "dark";
  drawThumbnail(context, code, LONGEST_SIDE, isDark, isCloseUp);
  context.canvas.setAttribute("aria-hidden", "true");
  context.canvas.style.objectFit = "contain";
  return context.canvas;
}
