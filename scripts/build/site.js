// Writes dist/, or the folder given, from what Trunk has built.

import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import {
  Assets,
  CHAIN_TOOL,
  OPTIONS,
  PROJECT,
  SMALL_WASM,
  WWW,
  baseUrl,
  bundle,
} from "./bundle.js";

const DIST = resolve(PROJECT, process.argv[2] ?? "dist");
const ENTRY = join(WWW, "entry");
const MAIN = join(ENTRY, "build.js");
/** The pages that run a script of their own. `soon` is what that imports as it starts. */
const PAGES = [
  {
    name: "index.html",
    folder: PROJECT,
    script: "page/main.js",
    soon: [
      "tools/chain/playground/layout.js",
      "tools/chain/paint/mode.js",
      "tools/chain/paint/extras/index.js",
    ],
  },
  { name: "embed.html", folder: WWW, script: "entry/embed.js", soon: [] },
];

const addresses = `
  export const SITE = new URL("../", import.meta.url).href;
  export const PUBLIC_SITE = ${JSON.stringify(baseUrl())} || SITE;`;

await rm(join(DIST, "assets"), { recursive: true, force: true });
const assets = new Assets(join(DIST, "assets"));
await assets.addRuntime();
const entries = [MAIN, ...PAGES.map(({ script }) => join(WWW, script))];
const filesOf = await bundle(entries, assets, { "runtime/addresses.js": addresses });
const smallWasm = `assets/${assets.names.get(SMALL_WASM)}`;

await writeLoader();
for (const page of PAGES) await writeFile(join(DIST, page.name), await withScripts(page));
await writeFile(join(DIST, "example.html"), await withStyles(await read(WWW, "example.html")));
await copyFile(join(WWW, "logo.svg"), join(DIST, "logo.svg"));
console.log(`popomino: built ${DIST}`);

function read(folder, name) {
  return readFile(join(folder, name), "utf8");
}

/** Every script that `modules` need to show a chain, starting with that of the first. */
function scriptsOf(...modules) {
  const names = new Set([...modules, CHAIN_TOOL].flatMap(filesOf));
  return [...names].map((name) => `assets/${name}`);
}

/** Writes the three scripts whose names stay the same from build to build. */
async function writeLoader() {
  const contents = `
    export const SCRIPTS = ${JSON.stringify(scriptsOf(MAIN))};
    export const WASM = ${JSON.stringify(smallWasm)};`;
  const files = {
    name: "files",
    setup(plugin) {
      plugin.onResolve({ filter: /^popomino:files$/ }, ({ path }) => ({ path, namespace: "list" }));
      plugin.onLoad({ filter: /./, namespace: "list" }, () => ({ contents }));
    },
  };
  const entryPoints = {
    popomino: join(ENTRY, "loader.js"),
    "assets/refresh": join(ENTRY, "refresh.js"),
  };
  await build({ ...OPTIONS, entryPoints, outdir: DIST, plugins: [files] });
  await writeFile(join(DIST, "assets/latest.js"), `export * from "./${filesOf(MAIN)[0]}";\n`);
}

/** The page, asking at once for all that it will need. */
async function withScripts({ name, folder, script, soon }) {
  const [main, ...others] = scriptsOf(...[script, ...soon].map((path) => join(WWW, path)));
  const tags = [
    `<script type="module" src="assets/refresh.js"></script>`,
    `<script type="module" src="${main}" data-main></script>`,
    ...others.map((path) => `<link rel="modulepreload" href="${path}" />`),
    `<link rel="preload" href="${smallWasm}" as="fetch" crossorigin />`,
  ];
  const own = `<script type="module" src="${script}"></script>`;
  const html = await read(folder, name);
  if (!html.includes(own)) throw new Error(`${name} does not hold ${own}`);
  const built = html.replace(/\s*<link\s+data-trunk[^>]*>/g, "").replace(own, tags.join("\n"));
  return (await withStyles(built)).replace(/^ +/gm, "");
}

async function withStyles(html) {
  for (const [tag, name] of html.matchAll(/<link rel="stylesheet" href="([^"]+)" \/>/g)) {
    const options = { ...OPTIONS, entryPoints: [join(WWW, name)], write: false };
    const hashed = await assets.add(name, (await build(options)).outputFiles[0].contents);
    html = html.replace(tag, tag.replace(name, `assets/${hashed}`));
  }
  return html;
}
