// Runs the manual's examples, and follows its links.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after, test } from "node:test";
import { useSite } from "./support/browser.js";
import { PROJECT } from "./support/server.js";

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
      site.server.pages.set(name, {
        body: body.replace('from "popomino"', 'from "./popomino.js"'),
      });
      await assert.doesNotReject(
        tab.evaluate((url) => import(url).then(() => {}), `./${name}`),
        body,
      );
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
      const anchors =
        anchor &&
        read(target)
          .match(/(?<=^#+ ).*/gm)
          .map(anchorOf);
      assert.ok(!anchor || anchors.includes(anchor), `${page} links to ${target}#${anchor}`);
    }
  }
});
