// Runs the composer in a worker.

import { checkArgument, toError } from "../../../runtime/errors.js";
import { runParts } from "../../../runtime/jobs.js";

/**
 * @param {string[]} shapes
 * @param {import("./api.js").ComposeOptions} options
 * @returns {Promise<{ code: string, text: string, leftovers: number }>}
 */
export async function composeChain(
  shapes,
  { anyOrder = false, flip = true, seed = 0, signal, onProgress },
) {
  const isList = Array.isArray(shapes) && shapes.every((name) => typeof name === "string");
  checkArgument("shapes", shapes, isList);
  checkArgument("anyOrder", anyOrder, typeof anyOrder === "boolean");
  checkArgument("flip", flip, typeof flip === "boolean");
  checkArgument("seed", seed, Number.isSafeInteger(seed) && seed >= 0);
  const args = [shapes, anyOrder, flip, seed];
  const [composed] = await runParts("ComposeJob", [args], { signal, onProgress });
  if (composed.error) throw toError(composed.error);
  return composed;
}
