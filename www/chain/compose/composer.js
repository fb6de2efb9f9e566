// Runs the composer in a worker.

import { failure, toError } from "../../lib/errors.js";
import { runParts } from "../../lib/jobs.js";

/**
 * @param {string[]} shapes
 * @param {import("./api.js").ComposeOptions} options
 * @returns {Promise<{ code: string, text: string, leftovers: number }>}
 */
export async function composeChain(
  shapes,
  { anyOrder = false, flip = true, seed = 0, signal, onProgress },
) {
  if (!Array.isArray(shapes) || shapes.some((name) => typeof name !== "string")) {
    throw failure("bad-argument", { name: "shapes", value: String(shapes) });
  }
  if (!Number.isSafeInteger(seed) || seed < 0) {
    throw failure("bad-argument", { name: "seed", value: String(seed) });
  }
  const args = [shapes, Boolean(anyOrder), Boolean(flip), seed];
  const [composed] = await runParts("ComposeJob", [args], { signal, onProgress });
  if (composed.error) throw toError(composed.error);
  return composed;
}
