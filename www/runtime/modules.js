// Loads each WebAssembly module once, however many widgets ask for it. Each is built from the entry
// of its name in crates/wasm/src/bin.

import { loaded } from "./errors.js";
import { wasmFile } from "./wasm-file.js";

const MODULES = {
  player: {
    glue: () => import("../wasm/player.js"),
    file: () => new URL("../wasm/player_bg.wasm", import.meta.url),
  },
  chain: {
    glue: () => import("../wasm/chain.js"),
    file: () => new URL("../wasm/chain_bg.wasm", import.meta.url),
  },
  reader: {
    glue: () => import("../wasm/reader.js"),
    file: () => new URL("../wasm/reader_bg.wasm", import.meta.url),
  },
  source: {
    glue: () => import("../wasm/source.js"),
    file: () => new URL("../wasm/source_bg.wasm", import.meta.url),
  },
  lesson: {
    glue: () => import("../wasm/lesson.js"),
    file: () => new URL("../wasm/lesson_bg.wasm", import.meta.url),
  },
  formats: {
    glue: () => import("../wasm/formats.js"),
    file: () => new URL("../wasm/formats_bg.wasm", import.meta.url),
  },
  judge: {
    glue: () => import("../wasm/judge.js"),
    file: () => new URL("../wasm/judge_bg.wasm", import.meta.url),
  },
  search: {
    glue: () => import("../wasm/search.js"),
    file: () => new URL("../wasm/search_bg.wasm", import.meta.url),
  },
  coach: {
    glue: () => import("../wasm/coach.js"),
    file: () => new URL("../wasm/coach_bg.wasm", import.meta.url),
  },
  count: {
    glue: () => import("../wasm/count.js"),
    file: () => new URL("../wasm/count_bg.wasm", import.meta.url),
  },
  shapes: {
    glue: () => import("../wasm/shapes.js"),
    file: () => new URL("../wasm/shapes_bg.wasm", import.meta.url),
  },
  facets: {
    glue: () => import("../wasm/facets.js"),
    file: () => new URL("../wasm/facets_bg.wasm", import.meta.url),
  },
  tiling: {
    glue: () => import("../wasm/tiling.js"),
    file: () => new URL("../wasm/tiling_bg.wasm", import.meta.url),
  },
  tiler: {
    glue: () => import("../wasm/tiler.js"),
    file: () => new URL("../wasm/tiler_bg.wasm", import.meta.url),
  },
  picture: {
    glue: () => import("../wasm/picture.js"),
    file: () => new URL("../wasm/picture_bg.wasm", import.meta.url),
  },
};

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
async function start(name) {
  const { glue, file } = MODULES[name];
  const [module, source] = await Promise.all([glue(), wasmFile(file())]);
  await module.default({ module_or_path: source });
  return module;
}
