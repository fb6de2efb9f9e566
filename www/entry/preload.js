// Runs in the built index.html and embed.html while their own scripts are still arriving, and asks
// for the files of the one tool that the address names.

import { FILES } from "popomino:files";
import { preferredLanguage } from "../page/language.js";
import { toolFor } from "../runtime/code.js";
import { pickLanguage } from "../runtime/i18n.js";
import { contentOf, needsOf } from "./needs.js";

const link = location.hash.slice(1);
const query = new URLSearchParams(location.search);
const playground = Boolean(document.querySelector("script[data-main=playground]"));
const needs = needsOf({
  tool: toolFor(link),
  content: contentOf(link),
  editable: playground || query.has("editable"),
  language: playground
    ? preferredLanguage()
    : pickLanguage([query.get("lang"), ...navigator.languages]),
  playground,
});
const names = needs.flatMap((need) => FILES[need]);
const isWasm = (/** @type {string} */ name) => name.endsWith(".wasm");
// The WebAssembly takes longest, so it must not wait for a free connection.
for (const name of new Set([...names.filter(isWasm), ...names])) {
  const kind = isWasm(name)
    ? { rel: "preload", as: "fetch", crossOrigin: "" }
    : { rel: "modulepreload" };
  document.head.append(
    Object.assign(document.createElement("link"), kind, { href: `assets/${name}` }),
  );
}
