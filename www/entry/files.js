// The built files that it takes to run what needs.js names.

import { FILES } from "popomino:files";
import { needsOf } from "./needs.js";

/** @typedef {{ modules: string[], scripts: string[] }} Files The WebAssembly, and the JavaScript. */

/**
 * @param {import("./needs.js").Situation} situation
 * @returns {Files}
 */
export function filesFor(situation) {
  const names = [...new Set(needsOf(situation).flatMap((need) => FILES[need]))];
  return {
    modules: names.filter((name) => name.endsWith(".wasm")),
    scripts: names.filter((name) => !name.endsWith(".wasm")),
  };
}
