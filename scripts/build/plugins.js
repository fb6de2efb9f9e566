// What the bundler must be told about our source, which also runs unbundled under `trunk serve`.

import { readFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { transformSync } from "esbuild";
import { walk } from "estree-walker";
import MagicString from "magic-string";
import { BROWSERS, MODULES, WWW } from "./places.js";

/** Gives other source for some paths in www, and for made-up modules such as `popomino:files`. */
export function substituted(substitutes) {
  return {
    name: "substituted",
    resolveId: (source) => (Object.hasOwn(substitutes, source) ? `\0${source}` : null),
    load: (id) => substitutes[id.startsWith("\0") ? id.slice(1) : relative(WWW, id)] ?? null,
  };
}

/** Finds www/wasm where Trunk has put it. */
export function trunkModules() {
  return {
    name: "trunk-modules",
    resolveId(source, importer) {
      const path = importer && source.startsWith(".") && located(source, importer);
      return path && dirname(path) === MODULES ? path : null;
    },
  };
}

function located(source, importer) {
  const path = resolve(dirname(importer), source);
  return dirname(path) === join(WWW, "wasm") ? join(MODULES, basename(path)) : path;
}

/**
 * Emits the WebAssembly and the worker, which the source finds by `new URL(…, import.meta.url)`.
 * The worker shares its chunks with the page, unless `bundleWorker` makes one file of it.
 */
export function filesByAddress(bundleWorker) {
  const workers = new Map();
  const asset = async (path, source) => ({
    type: "asset",
    name: basename(path),
    source: await source,
  });
  const fileFor = (path) => {
    if (path.endsWith(".wasm")) return asset(path, readFile(path));
    if (!bundleWorker) return { type: "chunk", id: path };
    if (!workers.has(path)) workers.set(path, bundleWorker(path));
    return asset(path, workers.get(path));
  };
  return {
    name: "files-by-address",
    async transform(code, id) {
      const edited = new MagicString(code);
      for (const node of nodesOf(this, code, isFileAddress)) {
        const file = this.emitFile(await fileFor(located(node.arguments[0].value, id)));
        edited.update(node.start, node.end, `import.meta.ROLLUP_FILE_URL_${file}`);
      }
      return edited.hasChanged() ? edited.toString() : null;
    },
    // The form in which the bundler of somebody who installs the package will know it too.
    resolveFileUrl: ({ relativePath }) => `new URL("./${relativePath}", import.meta.url)`,
  };
}

function isFileAddress({ type, callee, arguments: [path, base] = [] }) {
  const isUrl = type === "NewExpression" && callee.name === "URL";
  return isUrl && base?.object?.type === "MetaProperty" && /\.(wasm|js)$/.test(path.value);
}

/** Records what each module imports. `loadedBy` gives what one, or any that it imports, may `import()`. */
export function importGraph() {
  const modules = new Map();
  const loadedBy = (path) => {
    const imported = new Set([path]);
    for (const id of imported) modules.get(id).importedIds.forEach((next) => imported.add(next));
    return [...imported].flatMap((id) => modules.get(id).dynamicallyImportedIds);
  };
  const moduleParsed = (module) => void modules.set(module.id, module);
  return { plugin: { name: "import-graph", moduleParsed }, loadedBy };
}

/** Minifies each `css` template. One that has placeholders is not CSS yet, and stays as it is. */
export function minifiedCss() {
  const isCss = (node) =>
    node.type === "TaggedTemplateExpression" &&
    node.tag.name === "css" &&
    node.quasi.expressions.length === 0;
  return {
    name: "minified-css",
    transform(code, id) {
      const edited = new MagicString(code);
      for (const { start, end, quasi } of nodesOf(this, code, isCss)) {
        edited.update(start, end, JSON.stringify(minifyCss(quasi.quasis[0].value.raw, id)));
      }
      return edited.hasChanged() ? edited.toString() : null;
    },
  };
}

export function minifyCss(styles, sourcefile) {
  const options = { loader: "css", minify: true, target: BROWSERS, charset: "utf8", sourcefile };
  return transformSync(styles, options).code.trim();
}

function nodesOf(context, code, matches) {
  const found = [];
  walk(context.parse(code), { enter: (node) => void (matches(node) && found.push(node)) });
  return found;
}
