// Runs in the built index.html and embed.html while their own scripts are still arriving, and asks
// for the files of the one tool that the address names.

import { preferredLanguage } from "../page/language.js";
import { toolFor } from "../runtime/code.js";
import { pickLanguage } from "../runtime/i18n.js";
import { filesFor } from "./files.js";

const link = location.hash.slice(1);
const query = new URLSearchParams(location.search);
const playground = Boolean(document.querySelector("script[data-main=playground]"));
const { modules, scripts } = filesFor(toolFor(link), {
  input: link,
  editable: playground || query.has("editable"),
  language: playground
    ? preferredLanguage()
    : pickLanguage([query.get("lang"), ...navigator.languages]),
  place: playground ? "playground" : "widget",
});

// The WebAssembly takes longest, so it must not wait for a free connection.
for (const name of modules) preload(name, { rel: "preload", as: "fetch", crossOrigin: "" });
for (const name of scripts) preload(name, { rel: "modulepreload" });

/**
 * @param {string} name
 * @param {Partial<HTMLLinkElement>} kind
 */
function preload(name, kind) {
  const element = Object.assign(document.createElement("link"), kind, { href: `assets/${name}` });
  document.head.append(element);
}
