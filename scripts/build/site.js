// Writes dist/, or the folder given, from what Trunk has built.

import { createHash } from "node:crypto";
import { readFile, rm } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { parse } from "node-html-parser";
import { needsOf } from "../../www/entry/needs.js";
import { LANGUAGES } from "../../www/runtime/i18n.js";
import { TOOL_NAMES } from "../../www/runtime/tags.js";
import { bundle, writeFiles } from "./bundle.js";
import { PROJECT, WWW, baseUrl } from "./places.js";
import { minifyCss } from "./plugins.js";

const DIST = resolve(PROJECT, process.argv[2] ?? "dist");
const BUILD = join(WWW, "entry/build.js");
const PAGES = [
  { source: join(PROJECT, "index.html"), script: "page/main.js", role: "playground" },
  { source: join(WWW, "embed.html"), script: "entry/embed.js", role: "embed" },
  { source: join(WWW, "example.html") },
];
/**
 * Small files compress badly and queue for connections, so these are joined. Each takes what it
 * imports, unless another names it. A worker needs only the first.
 */
const CHUNKS = {
  modules: [
    "runtime/task.js",
    "runtime/modules.js",
    "runtime/errors.js",
    "runtime/i18n.js",
    "runtime/wasm-file.js",
  ],
  core: ["entry/elements.js"],
  canvas: ["ui/keys.js", "ui/surface.js"],
  editing: ["ui/editing.js", "ui/work-bar.js", "runtime/work.js"],
  jobs: ["runtime/jobs.js"],
  forms: ["ui/dialog.js", "ui/export.js", "ui/mode-tabs.js", "ui/menu.js"],
};
const CONTENTS = ["example", "board", "game", "puzzle", "text", "address"];

const addresses = `
  export const SITE = new URL("../", import.meta.url).href;
  export const PUBLIC_SITE = ${JSON.stringify(baseUrl())} || SITE;`;
const scripts = PAGES.filter(({ script }) => script).map(({ script }) => join(WWW, script));
const built = await bundle([BUILD, ...scripts], {
  substitutes: { "runtime/addresses.js": addresses },
  chunks: Object.fromEntries(
    Object.entries(CHUNKS).map(([name, paths]) => [name, paths.map((path) => join(WWW, path))]),
  ),
});
const core = built.filesOf(BUILD);

/** Named by their content. */
const assets = [...built.files];
const preload = await standalone("preload.js", [false, true]);
assets.push(preload);
/** These keep their names from build to build. */
const entries = [
  { name: "popomino.js", content: (await standalone("loader.js", [false])).content },
  { name: "assets/refresh.js", content: (await standalone("refresh.js", [])).content },
  { name: "assets/latest.js", content: `export * from "./${core[0]}";\n` },
  { name: "logo.svg", content: await readFile(join(WWW, "logo.svg")) },
];
for (const page of PAGES) {
  entries.push({ name: basename(page.source), content: await builtPage(page) });
}

await rm(join(DIST, "assets"), { recursive: true, force: true });
await writeFiles(join(DIST, "assets"), assets);
await writeFiles(DIST, [...entries, { name: "manifest.json", content: manifest() }]);
console.log(`popomino: built ${DIST}`);

/** An entry that runs before the bundle has arrived, and so is told the names of its files. */
async function standalone(name, playgroundOrNot) {
  const list = `
    export const CORE = ${JSON.stringify(core)};
    export const FILES = ${JSON.stringify(filesByNeed(playgroundOrNot))};`;
  const options = { substitutes: { "popomino:files": list }, isOneFile: true };
  return (await bundle([join(WWW, "entry", name)], options)).files[0];
}

/** The files beyond the core for all that `needsOf` can ask for. */
function filesByNeed(playgroundOrNot) {
  const choices = {
    tool: TOOL_NAMES,
    content: CONTENTS,
    editable: [false, true],
    language: Object.keys(LANGUAGES),
    playground: playgroundOrNot,
  };
  let situations = [{}];
  for (const [name, values] of Object.entries(choices)) {
    situations = situations.flatMap((situation) =>
      values.map((value) => ({ ...situation, [name]: value })),
    );
  }
  const filesFor = (need) => built.filesOf(join(WWW, need)).filter((name) => !core.includes(name));
  return Object.fromEntries(situations.flatMap(needsOf).map((need) => [need, filesFor(need)]));
}

/** The page with its built scripts and styles, and without Trunk's instructions. */
async function builtPage({ source, script, role }) {
  const page = parse(await readFile(source, "utf8"));
  for (const instruction of page.querySelectorAll("[data-trunk]")) instruction.remove();
  for (const link of page.querySelectorAll("link[rel=stylesheet]")) {
    link.setAttribute("href", `assets/${await addStyles(link.getAttribute("href"))}`);
  }
  if (script) {
    const [main, ...imported] = built.filesOf(join(WWW, script));
    const tags = [
      `<script type="module" src="assets/refresh.js"></script>`,
      `<script type="module" src="assets/${main}" data-main="${role}"></script>`,
      `<script type="module" src="assets/${preload.name}" async></script>`,
      ...imported.map((name) => `<link rel="modulepreload" href="assets/${name}" />`),
    ];
    page.querySelector(`script[src="${script}"]`).replaceWith(tags.join("\n"));
    page.querySelector("head").removeWhitespace();
  }
  return page.toString();
}

async function addStyles(name) {
  const content = minifyCss(await readFile(join(WWW, name), "utf8"), name);
  const hashed = `${basename(name, ".css")}-${hashOf(content)}.css`;
  assets.push({ name: hashed, content });
  return hashed;
}

function hashOf(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 8);
}

/** Every file of the build with its size in bytes, under a name for the build as a whole. */
function manifest() {
  const all = [
    ...entries,
    ...assets.map(({ name, content }) => ({ name: `assets/${name}`, content })),
  ];
  const files = Object.fromEntries(
    all.map(({ name, content }) => [name, Buffer.byteLength(content)]).sort(),
  );
  const build = hashOf(
    all
      .map(({ name, content }) => name + hashOf(content))
      .sort()
      .join(),
  );
  return `${JSON.stringify({ build, files }, null, 2)}\n`;
}
