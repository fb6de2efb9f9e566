// A link as an SVG, PNG or GIF file.

import { nextTurn } from "../../runtime/task.js";
import { loadModule } from "../../runtime/modules.js";
import { monthNames } from "../../runtime/months.js";
import { pngOf, withScratchCanvas } from "./canvas.js";
import { svgFile } from "./svg.js";

/** @import * as Picture from "../../wasm/picture.js" */

/** @typedef {"png" | "gif" | "svg"} Format */
/**
 * @typedef {object} PictureOptions
 * @property {string} [headline] In place of the English one.
 * @property {string} [alt] What it shows, in place of the English description.
 * @property {string[]} [goals] The goals of a lesson's puzzles by page, in place of the English.
 * @property {import("../../runtime/i18n.js").Language} language For a calendar's months.
 * @property {boolean} dark
 * @property {AbortSignal} signal
 * @property {(share: number) => void} onProgress
 */

/** @type {Record<Format, (poster: Picture.Poster, options: PictureOptions) => Promise<Blob>>} */
const ENCODERS = { png, gif, svg };

/**
 * @param {string} code
 * @param {Format} format
 * @param {PictureOptions} options
 */
export async function pictureFile(code, format, options) {
  const { Poster, localized } = await loadModule("picture");
  options.signal.throwIfAborted();
  const { headline, goals, dark } = options;
  const shown = localized(code, monthNames(options.language));
  const poster = goals ? Poster.ofLesson(shown, goals, dark) : new Poster(shown, headline, dark);
  try {
    if (options.alt) poster.setAlt(options.alt);
    const blob = await ENCODERS[format](poster, options);
    options.signal.throwIfAborted();
    return { blob, description: poster.description(), isAnimated: poster.isAnimated() };
  } finally {
    poster.free();
  }
}

/** @param {Picture.Poster} poster */
async function svg(poster) {
  return svgFile(poster.svg());
}

/** @param {Picture.Poster} poster */
function png(poster) {
  return withScratchCanvas((context) => {
    poster.draw(context);
    return pngOf(context.canvas);
  });
}

/**
 * Takes one frame a turn, so that the page stays alive.
 * @param {Picture.Poster} poster
 * @param {PictureOptions} options
 */
async function gif(poster, { signal, onProgress }) {
  const recording = new (await loadModule("picture")).Recording(poster);
  try {
    return await withScratchCanvas(async (context) => {
      while (recording.progress() < 1) {
        recording.draw(poster, context);
        const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
        recording.add(new Uint8Array(data.buffer));
        onProgress(recording.progress());
        await nextTurn();
        signal.throwIfAborted();
      }
      return new Blob([recording.file()], { type: "image/gif" });
    });
  } finally {
    recording.free();
  }
}
