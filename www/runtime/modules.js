// Loads each WebAssembly module once, however many widgets ask for it. index.html lists them.

import { MODULES } from "../generated/modules.js";
import { loaded } from "./errors.js";
import { wasmFile } from "./wasm-file.js";

/** @typedef {keyof typeof MODULES} ModuleName */
/** @typedef {{ [Name in ModuleName]: Awaited<ReturnType<(typeof MODULES)[Name]["glue"]>> }} Modules */

/** @type {Map<ModuleName, Promise<unknown>>} */
const loading = new Map();

/**
 * After a failure, the next caller tries afresh.
 * @template {ModuleName} Name
 * @param {Name} name
 */
export function loadModule(name) {
  if (!loading.has(name)) {
    const module = loaded(start(name));
    module.catch(() => loading.delete(name));
    loading.set(name, module);
  }
  return /** @type {Promise<Modules[Name]>} */ (loading.get(name));
}

/** @param {ModuleName} name */
export function isAskedFor(name) {
  return loading.has(name);
}

/** @param {ModuleName} name */
async function start(name) {
  const { glue, file } = MODULES[name];
  const [module, source] = await Promise.all([glue(), wasmFile(file())]);
  await module.default({ module_or_path: source });
  return module;
}
