import { checkArgument } from "../../runtime/errors.js";
import { readInput } from "../../runtime/input.js";
import { loadFull } from "../../runtime/wasm.js";

/**
 * @typedef {object} SimulateOptions
 * @property {"tsu" | "classic" | "fever"} [rules] Whose scoring to use.
 * @property {string} [size] Columns and visible rows, such as "6x12".
 * @property {number} [hidden] Hidden rows.
 * @property {number} [pop] The size at which a group pops.
 * @property {AbortSignal} [signal]
 * @property {(share: number) => void} [onProgress]
 */

/**
 * What a board does, as `popomino chain --json` gives it.
 * @param {string} input A board as text, or a link.
 * @param {SimulateOptions} [options]
 * @returns {Promise<import("./types.js").Report>}
 */
export async function simulate(input, { rules, size, hidden, pop, signal, onProgress } = {}) {
  checkArgument("input", input, typeof input === "string");
  checkArgument("rules", rules, [undefined, "tsu", "classic", "fever"].includes(rules));
  checkArgument("size", size, size === undefined || /^\d{1,4}x\d{1,4}$/.test(size));
  checkArgument("hidden", hidden, /^\d{1,4}$/.test(String(hidden ?? 0)));
  checkArgument("pop", pop, /^\d{1,4}$/.test(String(pop ?? 0)));
  const sides = Uint32Array.from(size?.split("x") ?? [], Number);

  const [full, { code, text = "" }] = await Promise.all([loadFull(), readInput(input)]);
  signal?.throwIfAborted();
  const report = full.simulate(code ?? text, code !== undefined, sides, hidden, rules ?? "", pop);
  onProgress?.(1);
  return report;
}
