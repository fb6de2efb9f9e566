// Builds the npm package in target/package, or the folder given, and packs it there as a tarball.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { bundle, writeFiles } from "./bundle.js";
import { DECLARATIONS, MODULES, PROJECT, WWW, baseUrl } from "./places.js";

const FOLDER = resolve(PROJECT, process.argv[2] ?? "target/package");
const MAIN = join(WWW, "popomino.js");
const SOURCES = join(import.meta.dirname, "package");

for (const name of ["assets", "types"]) {
  await rm(join(FOLDER, name), { recursive: true, force: true });
}
const main = await writeModules();
await writeDeclarations();
await writeManifest(main);
await copyFile(join(PROJECT, "LICENSE"), join(FOLDER, "LICENSE"));
await copyFile(join(SOURCES, "README.md"), join(FOLDER, "README.md"));
const tarball = execFileSync("npm", ["pack", "--silent"], { cwd: FOLDER, encoding: "utf8" });
console.log(`popomino: built ${join(FOLDER, tarball.trim())}`);

async function writeModules() {
  const site = JSON.stringify(baseUrl());
  const built = await bundle([MAIN], {
    substitutes: { "runtime/addresses.js": `export const SITE = ${site}, PUBLIC_SITE = SITE;` },
    plugins: [base64Fallback()],
    hasWholeWorker: true,
  });
  await writeFiles(join(FOLDER, "assets"), built.files);
  return `./assets/${built.filesOf(MAIN)[0]}`;
}

/** Has the modules' loader get its files through package/wasm-file.js. */
function base64Fallback() {
  const fallback = join(SOURCES, "wasm-file.js");
  const names = readdirSync(MODULES).filter((name) => name.endsWith(".wasm"));
  const loaders = names.map(
    (name) => `"${basename(name, ".wasm")}": () => import("base64:${name}")`,
  );
  return {
    name: "base64-fallback",
    resolveId(source, importer) {
      if (source === "./wasm-file.js" && importer !== fallback) return fallback;
      return source === "popomino:base64" || source.startsWith("base64:") ? `\0${source}` : null;
    },
    async load(id) {
      if (id === "\0popomino:base64") return `export const BASE64 = { ${loaders.join(", ")} };`;
      if (!id.startsWith("\0base64:")) return null;
      const bytes = await readFile(join(MODULES, id.slice("\0base64:".length)));
      return `export default "${bytes.toString("base64")}";`;
    },
  };
}

/** TypeScript's own declarations of the JSDoc, for the files that popomino.js leads to. */
async function writeDeclarations() {
  const { config } = ts.readConfigFile(join(PROJECT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, PROJECT);
  const emitting = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  const program = ts.createProgram([MAIN], { ...options, ...emitting });

  const wanted = new Set([MAIN]);
  for (const module of wanted) {
    program.emit(program.getSourceFile(module), (path, text) => {
      ts.sys.writeFile(join(FOLDER, "types", relative(WWW, path)), text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (!fileName.endsWith("wasm/types.js")) wanted.add(join(dirname(module), fileName));
      }
    });
  }
  ts.sys.writeFile(join(FOLDER, "types/wasm/types.d.ts"), await readFile(DECLARATIONS, "utf8"));
  for (const name of ["index.d.ts", "react.d.ts"]) {
    await copyFile(join(SOURCES, name), join(FOLDER, "types", name));
  }
}

async function writeManifest(main) {
  const workspace = await readFile(join(PROJECT, "Cargo.toml"), "utf8");
  const setting = (name) => workspace.match(new RegExp(`^${name} = "(.+)"$`, "m"))[1];
  const manifest = {
    name: "popomino",
    version: setting("version"),
    description: "Puyo Puyo chains, polyominoes and tilings, as custom elements and functions",
    keywords: ["puyo", "polyomino", "pentomino", "tiling", "custom-elements", "webassembly"],
    license: setting("license"),
    type: "module",
    exports: { types: "./types/index.d.ts", default: main },
    types: "./types/index.d.ts",
    files: ["assets", "types"],
    engines: { node: ">=20.16" },
  };
  await writeFile(join(FOLDER, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
