// Bundles the modules that Trunk has put in target/site, for the site and for the npm package.

import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, extname, join, relative, resolve } from "node:path";
import { build, transformSync } from "esbuild";

export const PROJECT = resolve(import.meta.dirname, "../..");
export const WWW = join(PROJECT, "www");
export const TRUNK_OUTPUT = join(PROJECT, "target/site");
export const SMALL_WASM = "popomino-wasm_bg.wasm";
const FULL_WASM = "popomino-wasm-full_bg.wasm";

const ELEMENTS = "www/entry/elements.js";
const CHAINS = "www/tools/chain/tool.js";
const PAINTING = "www/tools/chain/paint/mode.js";
const SOLVING = "www/tools/chain/puzzle/solve.js";
export const CHAIN_TOOL = join(PROJECT, CHAINS);

/** The first with fixed-width SIMD, adopted style sheets and module workers. */
const BROWSERS = ["chrome111", "firefox114", "safari16.4"];

export const OPTIONS = {
  absWorkingDir: PROJECT,
  bundle: true,
  charset: "utf8",
  format: "esm",
  loader: { ".wasm": "base64" },
  logLevel: "warning",
  metafile: true,
  minify: true,
  target: BROWSERS,
};

/** POPOMINO_BASE_URL as the address of a folder, or "" if it is not set. */
export function baseUrl() {
  const given = process.env.POPOMINO_BASE_URL;
  if (!given) return "";
  if (!/^https?:\/\//.test(given) || !URL.canParse(given)) {
    throw new Error(`POPOMINO_BASE_URL must be an http or https address, and is “${given}”.`);
  }
  const { origin, pathname } = new URL(given);
  return origin + pathname.replace(/\/(index\.html)?$/, "") + "/";
}

/** A folder whose files are each named by their content, so that no name ever has two meanings. */
export class Assets {
  /** The name of each file here, by that of its source. */
  names = new Map();

  constructor(folder) {
    this.folder = folder;
  }

  async add(name, content) {
    const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
    const hashed = `${basename(name, extname(name))}-${hash}${extname(name)}`;
    await mkdir(this.folder, { recursive: true });
    await writeFile(join(this.folder, hashed), content);
    this.names.set(name, hashed);
    return hashed;
  }

  /** Adds the files that the modules find by their address: the WebAssembly and the worker. */
  async addRuntime() {
    for (const name of [SMALL_WASM, FULL_WASM]) {
      await this.add(name, await readFile(join(TRUNK_OUTPUT, "wasm", name)));
    }
    const entryPoints = [join(WWW, "runtime/worker.js")];
    const plugins = [sources(this)];
    const { outputFiles } = await build({ ...OPTIONS, entryPoints, plugins, write: false });
    await this.add("worker.js", outputFiles[0].contents);
  }
}

/**
 * Writes `entryPoints` and all that they load into `assets`. `replacements` maps files of www/ to
 * other source. Gives a function that lists the files needed to run an entry, its own first.
 */
export async function bundle(entryPoints, assets, replacements) {
  const importsToAdd = await keepingTogether(entryPoints, assets, replacements);
  const { metafile } = await build({
    ...OPTIONS,
    entryPoints,
    splitting: true,
    outdir: assets.folder,
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    plugins: [sources(assets, replacements, importsToAdd)],
  });
  const { outputs } = metafile;
  return (entry) => {
    const isEntry = (path) => outputs[path].entryPoint === relative(PROJECT, entry);
    return staticClosure(outputs, Object.keys(outputs).filter(isEntry)).map((at) => basename(at));
  };
}

/**
 * esbuild makes a file for each set of entries that share code, which would cut a widget into
 * dozens. A group of modules stays one file if whatever imports any of them imports them all.
 * Gives a function that lists the modules which one must therefore import.
 */
async function keepingTogether(entryPoints, assets, replacements) {
  const plugins = [sources(assets, replacements)];
  const { metafile } = await build({ ...OPTIONS, entryPoints, plugins, outdir: ".", write: false });
  const neededBy = (...roots) => staticClosure(metafile.inputs, roots);
  const [watching, painting] = [neededBy(ELEMENTS, CHAINS), neededBy(PAINTING)];
  const solving = neededBy(SOLVING).filter((path) => ![...watching, ...painting].includes(path));
  return (file) => {
    const path = relative(PROJECT, file);
    const isSolving = neededBy(path).some((each) => solving.includes(each));
    const groups = isSolving ? [watching, solving] : [watching];
    // Within a group, more imports would only make cycles.
    const isInside = [...watching, ...solving].includes(path) && ![CHAINS, SOLVING].includes(path);
    return isInside ? [] : groups.flat().map((each) => join(PROJECT, each));
  };
}

function staticClosure(files, roots) {
  const found = new Set(roots);
  for (const path of found) {
    const imports = files[path].imports.filter(({ kind }) => kind === "import-statement");
    for (const each of imports) if (!each.external) found.add(each.path);
  }
  return [...found];
}

/** Prepares each module. */
function sources(assets, replacements = {}, importsToAdd = () => []) {
  return {
    name: "popomino",
    setup(plugin) {
      plugin.onResolve({ filter: /\/wasm\/popomino-wasm/ }, ({ path }) => ({
        path: join(TRUNK_OUTPUT, "wasm", basename(path)),
      }));
      plugin.onLoad({ filter: /\.js$/ }, async ({ path }) => {
        const source = replacements[relative(WWW, path)] ?? (await readFile(path, "utf8"));
        const imports = importsToAdd(path).map((each) => `import ${JSON.stringify(each)};`);
        const contents = imports.join("") + withMinifiedCss(withAssetNames(source, assets), path);
        return { contents, resolveDir: dirname(path) };
      });
    },
  };
}

function withAssetNames(source, assets) {
  return source.replace(/new URL\(["']([^"']+)["'], import\.meta\.url\)/g, (whole, path) => {
    const name = assets.names.get(basename(path));
    return name ? `new URL("./${name}", import.meta.url)` : whole;
  });
}

/** A template that has placeholders is not CSS yet, and loses only its indentation. */
function withMinifiedCss(source, sourcefile) {
  const options = { loader: "css", minify: true, target: BROWSERS, charset: "utf8", sourcefile };
  return source.replace(/\bcss`([^`]*)`/g, (whole, styles) => {
    if (styles.includes("${")) return whole.replace(/\n\s+/g, "\n");
    return JSON.stringify(transformSync(styles, options).code.trim());
  });
}
