// Real Markdown engines. Each turns a post into HTML, and is missing if it is not installed.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { findProgram, skipWithout } from "./browser.js";

const HUGO_CONFIG = `disableKinds = ["taxonomy", "rss", "sitemap"]
markup.goldmark.renderer.unsafe = true`;

export function markdownIt(markdown) {
  return new MarkdownIt({ html: true, linkify: true, typographer: true }).render(markdown);
}

function hugo(markdown) {
  const folder = mkdtempSync(join(tmpdir(), "popomino-hugo-"));
  try {
    for (const name of ["content", "layouts"]) mkdirSync(join(folder, name));
    writeFileSync(join(folder, "config.toml"), HUGO_CONFIG);
    writeFileSync(join(folder, "layouts/index.html"), "{{ .Content }}");
    writeFileSync(join(folder, "content/_index.md"), `---\ntitle: A post\n---\n${markdown}`);
    execFileSync("hugo", ["--quiet", "--source", folder]);
    return readFileSync(join(folder, "public/index.html"), "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function pandoc(input) {
  return String(execFileSync("pandoc", { input }));
}

export const ENGINES = {
  "markdown-it": markdownIt,
  Hugo: !skipWithout("Hugo", findProgram("hugo")) && hugo,
  Pandoc: !skipWithout("Pandoc", findProgram("pandoc")) && pandoc,
};
