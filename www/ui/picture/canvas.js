// Canvases that pictures are drawn on. Rust gives each its size.

import { toError } from "../../runtime/errors.js";

/** A phone that is short of memory gives no context, or no file. */
function pictureFailure() {
  const message = "The picture could not be drawn, perhaps for lack of memory.";
  return toError({ code: "picture-failed", facts: {}, message });
}

/**
 * Lends `work` a canvas whose pixels are to be read, and gives its memory back afterwards.
 * @template Result
 * @param {(context: CanvasRenderingContext2D) => Promise<Result>} work
 */
export async function withScratchCanvas(work) {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) throw pictureFailure();
  try {
    return await work(context);
  } finally {
    context.canvas.width = context.canvas.height = 0;
  }
}

/** @param {HTMLCanvasElement} canvas */
export async function pngOf(canvas) {
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob) throw pictureFailure();
  return blob;
}
