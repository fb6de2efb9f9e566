// Builds the npm package in target/package, or the folder given, and packs it there as a tarball.

import { execFileSync } from "node:child_process";
import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { Assets, PROJECT, WWW, baseUrl, bundle } from "./bundle.js";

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
  const assets = new Assets(join(FOLDER, "assets"));
  await assets.addRuntime();
  const site = JSON.stringify(baseUrl());
  const filesOf = await bundle([MAIN], assets, {
    "runtime/addresses.js": `export const SITE = ${site}, PUBLIC_SITE = SITE;`,
    "runtime/wasm.js": await withFallback(),
  });
  return `./assets/${filesOf(MAIN)[0]}`;
}

/** runtime/wasm.js, made to get its files through package/wasm-file.js. */
async function withFallback() {
  const source = await readFile(join(WWW, "runtime/wasm.js"), "utf8");
  const replacement = JSON.stringify(join(SOURCES, "wasm-file.js"));
  return source.replace('"./wasm-file.js"', replacement);
}

/** TypeScript's own declarations of the JSDoc, for the files that popomino.js leads to. */
async function writeDeclarations() {
  const { config } = ts.readConfigFile(join(PROJECT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, PROJECT);
  const emitting = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  const program = ts.createProgram([MAIN], { ...options, ...emitting });

  const wanted = new Set([MAIN]);
  for (const module of wanted) {
    program.emit(program.getSourceFile(module), (path, whole) => {
      const text = module.endsWith("types.js") ? plainTypes(whole) : whole;
      ts.sys.writeFile(join(FOLDER, "types", relative(WWW, path)), text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        wanted.add(join(dirname(module), fileName));
      }
    });
  }
  await copyFile(join(SOURCES, "index.d.ts"), join(FOLDER, "types/index.d.ts"));
}

/** A tool's types.js also describes its insides. Those are the types that lead to other modules. */
function plainTypes(declarations) {
  const { statements } = ts.createSourceFile("types.d.ts", declarations, ts.ScriptTarget.Latest);
  const texts = statements.map(({ pos, end }) => declarations.slice(pos, end));
  return texts.filter((text) => !text.includes("import")).join("");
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
    engines: { node: ">=20" },
  };
  await writeFile(join(FOLDER, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
