// The kinds of file that a list can be saved as, and their names.

/** @typedef {keyof typeof FORMATS} Format */

export const MEGABYTE = 1_000_000;
/** A browser keeps a file until it is saved, and a viewer needs many times the size of an SVG. */
export const FORMATS = {
  text: { extension: "txt", type: "text/plain", limit: 500 * MEGABYTE },
  json: { extension: "json", type: "application/json", limit: 500 * MEGABYTE },
  square: { extension: "json", type: "application/json", limit: 500 * MEGABYTE },
  svg: { extension: "svg", type: "image/svg+xml", limit: 50 * MEGABYTE },
};

/**
 * @param {string} stem
 * @param {Format} format
 */
export function fileName(stem, format) {
  return `${stem}${format === "square" ? "-square" : ""}.${FORMATS[format].extension}`;
}
