// The signatures and docs of the public functions that take any tool's document. Their work is loaded
// when first needed.

import { loaded } from "../runtime/errors.js";

const loadCompute = () => loaded(import("./compute.js"));

/**
 * @typedef {object} GridOptions
 * @property {"board" | "shape" | "tiling"} [as] What a bare grid is. By default it is a board.
 * @property {string} [digits] What the digits of a board mean: with ".RGBYP", 0 is empty and 1 is red.
 * @property {string} [cells] The sign that marks a region's cells to fill, if it is not `#`.
 * @property {AbortSignal} [signal] Cancels the work, which then rejects with the signal's reason.
 * @property {(share: number) => void} [onProgress] Hears the share done, from 0 to 1.
 */

/**
 * @typedef {object} LinkOptions
 * @property {string} [base] The playground's address, for a whole link and not only its CODE.
 * @property {"source" | "ishikawa" | "pon2" | "nexus" | "puyop"} [to] For source text, or a link to
 *   another site. What that site cannot hold is told to `console.warn`.
 */

/**
 * The CODE of a document, as `popomino link` prints it.
 * @param {string} input A grid, source text or a link, of any tool.
 * @param {LinkOptions & GridOptions} [options]
 * @returns {Promise<string>}
 */
export async function link(input, options = {}) {
  return (await loadCompute()).link(input, options);
}

/**
 * @typedef {object} RenderOptions
 * @property {"svg" | "png" | "gif"} [format] SVG by default. The others need a browser's page.
 * @property {boolean} [crop] Whether to leave out a board's empty rows.
 * @property {string} [caption] In place of the document's.
 * @property {"light" | "dark"} [theme]
 */

/**
 * A picture of a document, as the file that `popomino render` writes.
 * @param {string} input A grid, source text or a link, of any tool.
 * @param {RenderOptions & GridOptions} [options]
 * @returns {Promise<Blob>}
 */
export async function render(input, options = {}) {
  return (await loadCompute()).render(input, options);
}
