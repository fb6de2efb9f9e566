// A link as an SVG, PNG or GIF file.

import { nextTurn } from "../../runtime/task.js";
import { loadFull } from "../../runtime/wasm.js";
import { pngOf, withScratchCanvas } from "./canvas.js";

/** @import { Poster } from "../../wasm/popomino-wasm-full.js" */

/** @typedef {"png" | "gif" | "svg"} Format */
/**
 * @typedef {object} PictureOptions
 * @property {string} [headline] In place of the English one.
 * @property {boolean} dark
 * @property {AbortSignal} signal
 * @property {(share: number) => void} onProgress
 */

/** @type {Record<Format, (poster: Poster, options: PictureOptions) => Promise<Blob>>} */
const ENCODERS = { png, gif, svg };

/**
 * @param {string} code
 * @param {Format} format
 * @param {PictureOptions} options
 */
export async function pictureFile(code, format, options) {
  const full = await loadFull();
  options.signal.throwIfAborted();
  const poster = new full.Poster(code, options.headline, options.dark);
  try {
    const blob = await ENCODERS[format](poster, options);
    options.signal.throwIfAborted();
    return { blob, description: poster.description(), isAnimated: poster.isAnimated() };
  } finally {
    poster.free();
  }
}

/** @param {Poster} poster */
async function svg(poster) {
  return new Blob([poster.svg()], { type: "image/svg+xml" });
}

/** @param {Poster} poster */
function png(poster) {
  return withScratchCanvas((context) => {
    poster.draw(context);
    return pngOf(context.canvas);
  });
}

/**
 * Takes one frame a turn, so that the page stays alive.
 * @param {Poster} poster
 * @param {PictureOptions} options
 */
async function gif(poster, { signal, onProgress }) {
  const recording = new (await loadFull()).Recording(poster);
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
