// The signature and docs of a public function. Its work is loaded when first needed.

import { loaded } from "../../runtime/errors.js";

/**
 * @typedef {object} ListedShape
 * @property {string} name Such as "T4", or the rows of a shape with no letter.
 * @property {[number, number][]} cells Each as `[x, y]` from the top left.
 * @property {(0 | 1)[][][]} rotations The rows of each different turn, clockwise. With
 *   `square`, always four.
 */

/**
 * @typedef {object} ShapesOptions
 * @property {"one-sided" | "free" | "fixed"} [kind] One-sided by default.
 * @property {string | string[]} [symmetry] The classes to keep, such as "mirror,half-turn".
 * @property {number | "some"} [holes]
 * @property {string} [box] The bounding box, such as "4x3", lying either way.
 * @property {string | string[]} [only] The facets that a shape must have, such as "convex,tree".
 * @property {string | string[]} [not] Those that it must lack.
 * @property {boolean} [square] Pads the rotations to one square, and turns them about its centre.
 * @property {AbortSignal} [signal]
 * @property {(share: number) => void} [onProgress] Hears a rough share done, from 0 to 1.
 */

/**
 * Every polyomino of `n` cells, up to 16, in the order of the gallery. Shapes are made as they are
 * asked for, once any facets about the plane have been worked out.
 * @param {number} n
 * @param {ShapesOptions} [options]
 * @returns {AsyncGenerator<ListedShape, void, undefined>}
 */
export async function* shapes(n, options = {}) {
  const { list } = await loaded(import("./compute.js"));
  yield* list(n, options);
}
