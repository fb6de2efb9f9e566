// The checks of arguments that several public functions share.

import { checkArgument } from "./errors.js";

/**
 * Refuses any of `options` that is given, and is of another type.
 * @param {"boolean" | "function" | "number" | "string"} type
 * @param {Record<string, unknown>} options By name.
 */
export function checkType(type, options) {
  for (const [name, value] of Object.entries(options)) {
    checkArgument(name, value, value === undefined || typeof value === type);
  }
}

/**
 * Refuses any of `options` that is given, and is no `u32`. Rust then says whether it is in range.
 * @param {Record<string, number | undefined>} options By name.
 */
export function checkWholeNumbers(options) {
  for (const [name, value = 0] of Object.entries(options)) {
    checkArgument(name, value, Number.isInteger(value) && value >= 0 && value < 2 ** 32);
  }
}

/** @param {number} seed */
export function checkSeed(seed) {
  checkArgument("seed", seed, Number.isSafeInteger(seed) && seed >= 0);
}
