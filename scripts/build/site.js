// Writes dist/, or the folder given, from what Trunk has built.

import { readFile, rm } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { parse } from "node-html-parser";
import { bundle, writeFiles } from "./bundle.js";
import { course } from "./course.js";
import { hashOf, manifest } from "./manifest.js";
import { manual } from "./manual.js";
import { serviceWorker } from "./offline.js";
import { markdownPage } from "./markdown.js";
import { PROJECT, WWW, baseUrl } from "./places.js";
import { minifyCss } from "./plugins.js";
import { bareTable, startingFiles } from "./starting-files.js";

const DIST = resolve(PROJECT, process.argv[2] ?? "dist");
const BUILD = join(WWW, "entry/build.js");
const PAGES = [
  { source: join(PROJECT, "index.html"), script: "page/main.js", role: "playground" },
  { source: join(WWW, "embed.html"), script: "entry/embed.js", role: "embed" },
];
const COPIED = ["logo.svg", "app.webmanifest", "images/icon-192.png", "images/icon-512.png"];
const CARD = "images/card.png";
/** Large pictures that no tool needs are not kept for use offline. */
const isKept = ({ name }) => name !== CARD && !name.startsWith("manual/images/");

const addresses = `
  export const SITE = new URL("../", import.meta.url).href;
  export const PUBLIC_SITE = ${JSON.stringify(baseUrl())} || SITE;`;
const scripts = PAGES.map(({ script }) => join(WWW, script));
const lessons = await course();
const built = await bundle([BUILD, ...scripts], {
  substitutes: { "runtime/addresses.js": addresses, "course/address.js": lessons.address },
});
const core = built.filesOf(BUILD);

/** Named by their content. */
const assets = [...built.files, ...lessons.files];
const preload = await standalone("preload.js", ["widget", "playground"]);
assets.push(preload);
/** These keep their names from build to build. */
const entries = [
  { name: "popomino.js", content: (await standalone("loader.js", ["widget"])).content },
  { name: "assets/refresh.js", content: (await standalone("refresh.js")).content },
  { name: "assets/latest.js", content: `export * from "./${core[0]}";\n` },
  ...(await Promise.all([...COPIED, CARD].map(copied))),
  ...(await manual(`assets/${await addStyles("manual.css")}`)),
  await examplePost(),
];
for (const page of PAGES) {
  entries.push({ name: basename(page.source), content: await builtPage(page) });
}

const hashed = assets.map(({ name, content }) => ({ name: `assets/${name}`, content }));
const files = [...hashed, ...entries, await serviceWorker(hashed, entries.filter(isKept))];

for (const folder of ["assets", "manual"]) {
  await rm(join(DIST, folder), { recursive: true, force: true });
}
await writeFiles(DIST, [...files, manifest(files)]);
console.log(`popomino: built ${DIST}`);

/** As any Markdown site would build it: the script tag is all that it adds. */
async function examplePost() {
  const head = `<link rel="icon" href="logo.svg" type="image/svg+xml" />
<link rel="stylesheet" href="assets/${await addStyles("example.css")}" />
<script type="module" src="popomino.js"></script>`;
  const markdown = await readFile(join(PROJECT, "samples/post.md"), "utf8");
  return { name: "example.html", content: markdownPage(markdown, { head }) };
}

async function copied(name) {
  return { name, content: await readFile(join(WWW, name)) };
}

/** An entry that runs before the bundle has arrived, and so is told the names of its files. */
async function standalone(name, places = []) {
  const options = {
    substitutes: {
      "popomino:files": startingFiles(built, core, places),
      "tools/table.js": bareTable(),
    },
    isOneFile: true,
  };
  return (await bundle([join(WWW, "entry", name)], options)).files[0];
}

/** The page with its built scripts and styles, and without Trunk's instructions. */
async function builtPage({ source, script, role }) {
  const page = parse(await readFile(source, "utf8"));
  for (const instruction of page.querySelectorAll("[data-trunk]")) instruction.remove();
  for (const link of page.querySelectorAll("link[rel=stylesheet]")) {
    link.setAttribute("href", `assets/${await addStyles(link.getAttribute("href"))}`);
  }
  // Most sites that draw a link's card take only a whole address.
  page.querySelector('meta[property="og:image"]')?.setAttribute("content", baseUrl() + CARD);
  const [main, ...imported] = built.filesOf(join(WWW, script));
  const tags = [
    `<script type="module" src="assets/refresh.js"></script>`,
    `<script type="module" src="assets/${main}" data-main="${role}"></script>`,
    `<script type="module" src="assets/${preload.name}" async></script>`,
    ...imported.map((name) => `<link rel="modulepreload" href="assets/${name}" />`),
  ];
  page.querySelector(`script[src="${script}"]`).replaceWith(tags.join("\n"));
  page.querySelector("head").removeWhitespace();
  return page.toString();
}

async function addStyles(name) {
  const content = minifyCss(await readFile(join(WWW, name), "utf8"), name);
  const asset = { name: `${basename(name, ".css")}-${hashOf(content)}.css`, content };
  assets.push(asset);
  return asset.name;
}
