// Runs the manual's examples, and follows its links.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after, test } from "node:test";
import { parse } from "node-html-parser";
import { PHONE, useSite } from "./support/browser.js";
import { assertAccessibleInBothThemes, assertFitsWidth } from "./support/checks.js";
import { PROJECT, SITE } from "./support/server.js";

const site = useSite();

const docs = readdirSync(join(PROJECT, "docs"), { recursive: true }).map((name) => `docs/${name}`);
const pages = ["README.md", ...docs.filter((name) => name.endsWith(".md"))];
const read = (page) => readFileSync(join(PROJECT, page), "utf8");

function blocks(page, language) {
  const fences = read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"));
  return Array.from(fences, ([, body]) => body);
}

// The commands run in a scratch folder, with the binary that `cargo test` has built.
const folder = mkdtempSync(join(tmpdir(), "popomino-manual-"));
cpSync(join(PROJECT, "samples"), join(folder, "samples"), { recursive: true });
const env = { ...process.env, PATH: join(PROJECT, "target/debug") + delimiter + process.env.PATH };
after(() => rmSync(folder, { recursive: true }));

for (const page of pages.filter((each) => blocks(each, "console").length > 0)) {
  test(`the commands in ${page} print what it says`, () => {
    for (const example of blocks(page, "console").join("").split(/^\$ /m).slice(1)) {
      const [command, ...expected] = example.split("\n");
      const printed = execFileSync("bash", ["-c", `exec 2>&1; ${command}`], { cwd: folder, env });
      assert.equal(String(printed).trimEnd(), expected.join("\n").trimEnd(), command);
    }
  });
}

for (const page of pages.filter((each) => blocks(each, "js").length > 0)) {
  test(`the JavaScript in ${page} runs`, async () => {
    const tab = await site.visit("example.html");
    for (const [index, body] of blocks(page, "js").entries()) {
      const name = `${page.replace(/\W/g, "-")}-${index}.js`;
      const script = body.replace('from "popomino"', 'from "./popomino.js"');
      site.server.pages.set(name, { body: script });
      const run = (url) => import(url).then(() => {});
      await assert.doesNotReject(tab.evaluate(run, `./${name}`), body);
    }
  });
}

test("every link between pages leads somewhere", () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  for (const page of pages) {
    const prose = read(page).replace(/```.*?```|`[^`]*`/gs, "");
    for (const [, path, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(join(PROJECT, target)), `${page} links to ${target}`);
      if (!anchor) continue;
      const headings = read(target).match(/(?<=^#+ ).*/gm);
      assert.ok(headings.map(anchorOf).includes(anchor), `${page} links to ${target}#${anchor}`);
    }
  }
});

test("every link and picture of the published manual leads somewhere", () => {
  const pageAt = (path) => parse(readFileSync(path, "utf8"));
  const names = readdirSync(join(SITE, "manual"), { recursive: true });
  assert.ok(names.includes("chains.html") && !names.includes("contributing.html"));
  for (const name of names.filter((each) => each.endsWith(".html"))) {
    const own = join(SITE, "manual", name);
    for (const element of pageAt(own).querySelectorAll("[href], [src]")) {
      const address = element.getAttribute("href") ?? element.getAttribute("src");
      if (URL.canParse(address)) continue;
      const [path, anchor] = address.split("#");
      const target = path ? join(dirname(own), path) : own;
      assert.ok(existsSync(target), `${name} links to ${address}`);
      assert.ok(!anchor || pageAt(target).getElementById(anchor), `${name} links to ${address}`);
    }
  }
});

test("the published manual fits a phone, and is accessible", async () => {
  const page = await site.visit("manual/", { viewport: PHONE.viewport });
  await page.getByRole("link", { name: "Command line" }).click();
  await page.getByRole("heading", { name: "Command line" }).waitFor();
  await page.waitForLoadState();
  await assertFitsWidth(page);
  await assertAccessibleInBothThemes(page);
});
