// A small picture of any tool's link, for lists.

import { nextTurn } from "../../runtime/task.js";
import { loadModule } from "../../runtime/modules.js";
import { monthNames } from "../../runtime/months.js";
import { useLoaded } from "../hooks.js";
import { h, useRef } from "../preact.js";

/** In device pixels: sharp up to about 160 CSS pixels on a phone. */
const LONGEST_SIDE = 360;

/** Thumbnails are drawn one to a turn, so that a long list does not hold up the page. */
let queue = Promise.resolve();

/**
 * The bare picture on a transparent ground, in the theme of `place`. It is decoration to a screen
 * reader. Size it with CSS: it keeps its proportions within any box.
 * It stays blank if it cannot be drawn.
 * @param {object} props
 * @param {string} props.code
 * @param {import("../dialog.js").Place} props.place
 * @param {boolean} [props.isCloseUp] Whether to leave out a board's empty rows.
 */
export function Thumbnail({ code, place, isCloseUp = false }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const isDark = place.root.closest("[data-theme]")?.getAttribute("data-theme") === "dark";
  /** @param {AbortSignal} signal */
  const draw = async (signal) => {
    const { drawThumbnail, localized } = await loadModule("picture");
    await (queue = queue.then(nextTurn));
    const context = ref.current?.getContext("2d");
    if (!context || signal.aborted) return;
    drawThumbnail(
      context,
      localized(code, monthNames(place.language)),
      LONGEST_SIDE,
      isDark,
      isCloseUp,
    );
  };
  useLoaded(draw, [code, isDark, isCloseUp, place.language]);
  const style = { objectFit: "contain" };
  return h("canvas", { ref, "aria-hidden": true, width: 0, height: 0, style });
}
