// From a picture to its boards. The browser decodes the file, and a worker searches the pixels.

import { checkArgument } from "../../runtime/errors.js";
import { callInWorker } from "../../runtime/jobs.js";
import { loadModule } from "../../runtime/modules.js";

/** @typedef {import("../../wasm/types.js").ScannedBoard["box"]} Box */

/** More would only cost memory, and phones refuse a much larger canvas. */
const MOST_PIXELS = 4_200_000;

/** @type {typeof import("./api.js").scan} */
export async function scan(picture, { signal = new AbortController().signal, onProgress } = {}) {
  signal.throwIfAborted();
  const { width, height, data } = Object(picture);
  const isFile = picture instanceof Blob && Boolean(globalThis.createImageBitmap);
  checkArgument("picture", picture, isFile || data?.length === 4 * width * height);
  if (!isFile) (await loadModule("scan")).checkSize(width, height);
  const { pixels, shrink } =
    picture instanceof Blob ? await decode(picture) : { pixels: picture, shrink: 1 };
  const boards = (await findBoards(pixels, signal)).map((found) => {
    return { ...found, box: /** @type {Box} */ (found.box.map((length) => length * shrink)) };
  });
  onProgress?.(1);
  return { boards };
}

/**
 * The picture the right way up, with `shrink` of its pixels to one each way.
 * @param {Blob} file
 */
export async function decode(file) {
  const { broken, checkFileSize, checkHeader } = await loadModule("scan");
  checkFileSize(file.size);
  checkHeader(new Uint8Array(await file.arrayBuffer()));
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(broken()));
  const shrink = Math.ceil(Math.sqrt((bitmap.width * bitmap.height) / MOST_PIXELS));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side / shrink));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw broken();
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, bitmap.width / shrink, bitmap.height / shrink);
  bitmap.close();
  return { canvas, pixels: context.getImageData(0, 0, width, height), shrink };
}

/**
 * @param {ImageData} pixels
 * @param {AbortSignal} signal
 */
export function findBoards(pixels, signal) {
  return callInWorker("scan", "boards", pixelArguments(pixels), signal);
}

/**
 * @param {ImageData} pixels
 * @returns {[number, number, Uint8Array]}
 */
export function pixelArguments({ width, height, data }) {
  return [width, height, new Uint8Array(data.buffer, data.byteOffset, data.length)];
}
