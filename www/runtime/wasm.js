// Loads each WebAssembly module once, however many widgets ask for it.

import initSmall, * as small from "../wasm/popomino-wasm.js";
import { loaded } from "./errors.js";
import { wasmFile } from "./wasm-file.js";

/** @typedef {typeof import("../wasm/popomino-wasm.js")} Small */
/** @typedef {typeof import("../wasm/popomino-wasm-full.js")} Full */

/** Links, and all that a chain widget needs. @type {() => Promise<Small>} */
export const loadSmall = once(async () => {
  const url = new URL("../wasm/popomino-wasm_bg.wasm", import.meta.url);
  await initSmall({ module_or_path: await wasmFile(url) });
  return small;
});

/** Everything else. @type {() => Promise<Full>} */
export const loadFull = once(async () => {
  const url = new URL("../wasm/popomino-wasm-full_bg.wasm", import.meta.url);
  const [full, source] = await Promise.all([
    import("../wasm/popomino-wasm-full.js"),
    wasmFile(url),
  ]);
  await full.default({ module_or_path: source });
  return full;
});

/**
 * Shares one load between all callers. After a failure, the next caller tries afresh.
 * @template Module
 * @param {() => Promise<Module>} load
 */
function once(load) {
  /** @type {Promise<Module> | undefined} */
  let loading;
  return () => {
    loading ??= loaded(load()).catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
