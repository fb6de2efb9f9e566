// Bundles www and the modules that Trunk has built, for the site and for the npm package.

import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import terser from "@rollup/plugin-terser";
import { rollup } from "rollup";
import { MODULES, WWW } from "./places.js";
import { filesByAddress, importGraph, minifiedCss, substituted, trunkModules } from "./plugins.js";

/** Each file is named by its content, so that no name ever has two meanings. */
const OUTPUT = {
  format: "es",
  entryFileNames: "[name]-[hash].js",
  chunkFileNames: "[name]-[hash].js",
  assetFileNames: "[name]-[hash][extname]",
  hashCharacters: "base36",
  generatedCode: "es2015",
};

/**
 * Bundles `entries` with all that they load. `substitutes` gives other source for paths in www, or
 * for made-up modules. With `hasWholeWorker` the worker imports nothing, as other people's bundlers need.
 *
 * Beside the `files`, it gives two functions of a module that is an entry or is loaded by `import()`:
 * `filesOf` lists the files that it takes to run it, its own first, and `loadedBy` what it may go on
 * to `import()`.
 */
export async function bundle(entries, options = {}) {
  const { substitutes = {}, plugins = [], isOneFile = false, hasWholeWorker = false } = options;
  const bundleWorker = async (path) => (await bundle([path], { isOneFile: true })).files[0].content;
  const graph = importGraph();
  const build = await rollup({
    input: entries,
    preserveEntrySignatures: "allow-extension",
    plugins: [
      ...plugins,
      graph.plugin,
      substituted(substitutes),
      trunkModules(),
      nodeResolve(),
      filesByAddress(hasWholeWorker && bundleWorker),
      minifiedCss(),
      terser({ ecma: 2020, module: true, maxWorkers: 1, compress: { passes: 2 } }),
    ],
    onwarn(warning) {
      throw new Error(warning.message);
    },
  });
  const { output } = await build.generate({ ...OUTPUT, inlineDynamicImports: isOneFile });
  await build.close();
  const files = output.map((file) => ({ name: file.fileName, content: file.code ?? file.source }));
  return { files, filesOf: (path) => filesToRun(output, path), loadedBy: graph.loadedBy };
}

function filesToRun(output, path) {
  const id = path.startsWith(join(WWW, "wasm"))
    ? join(MODULES, relative(join(WWW, "wasm"), path))
    : path;
  const chunks = output.filter(({ type }) => type === "chunk");
  const own =
    chunks.find(({ facadeModuleId }) => facadeModuleId === id) ??
    chunks.find(({ moduleIds }) => moduleIds.includes(id));
  if (!own) throw new Error(`${path} is not in the bundle`);
  const names = new Set([own.fileName]);
  for (const name of names) {
    for (const imported of chunks.find(({ fileName }) => fileName === name).imports) {
      names.add(imported);
    }
  }
  const module = id.startsWith(MODULES) ? own.referencedFiles : [];
  return [...names, ...module];
}

export async function writeFiles(folder, files) {
  const write = async ({ name, content }) => {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  };
  await Promise.all(files.map(write));
}
