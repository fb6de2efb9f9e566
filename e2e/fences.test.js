// Fenced blocks, in the HTML that real Markdown engines write.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import { chains, useBlog } from "./support/blog.js";
import { buttonNamed, findProgram, useSite } from "./support/browser.js";

const site = useSite();
const blog = useBlog(site);

const block = (text, language = "popomino") => `\`\`\`${language}\n${text}\n\`\`\`\n\n`;
const markdownIt = (markdown) => new MarkdownIt().render(markdown);

const POST = [
  block("crop: yes\nRRRR.."),
  block("title: A & <b>B</b>\nqueue: RR\nmoves: 1N {One,\n  two.}\n---\nn: 3"),
  block("n: 4"),
  block("pieces: I2:any\n####"),
  block("RRRR..", "text"),
].join("");

function hugo(markdown) {
  const folder = mkdtempSync(join(tmpdir(), "popomino-hugo-"));
  try {
    for (const name of ["content", "layouts"]) mkdirSync(join(folder, name));
    writeFileSync(join(folder, "config.toml"), 'disableKinds = ["taxonomy", "rss", "sitemap"]');
    writeFileSync(join(folder, "layouts/index.html"), "{{ .Content }}");
    writeFileSync(join(folder, "content/_index.md"), `---\ntitle: A post\n---\n${markdown}`);
    execFileSync("hugo", ["--quiet", "--source", folder]);
    return readFileSync(join(folder, "public/index.html"), "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const ENGINES = {
  "markdown-it": markdownIt,
  Hugo: findProgram("hugo") && hugo,
  Pandoc: findProgram("pandoc") && ((input) => String(execFileSync("pandoc", { input }))),
};

for (const [name, render] of Object.entries(ENGINES)) {
  test(`each block that ${name} writes becomes its element`, { skip: !render }, async () => {
    const page = await blog.post(render(POST));
    const tags = await page.locator("[data-fenced]").evaluateAll(async (all) => {
      await Promise.all(all.map((element) => element.ready));
      return all.map((element) => element.localName.replace("popomino-", ""));
    });
    assert.deepEqual(tags, ["chain", "lesson", "shapes", "tiling"]);
    await page.getByRole("heading", { name: "A & <b>B</b>" }).waitFor();
    await buttonNamed(page, "Next").click();
    await page.getByText("One, two.").filter({ visible: true }).waitFor();
    const stillCode = await page.locator("pre").filter({ visible: true }).allTextContents();
    assert.deepEqual(
      stillCode.map((text) => text.trim()),
      ["RRRR.."],
    );
  });
}

test("a bad block stays readable, with its error in the reader's language", async () => {
  const markup = markdownIt(block("qeueu: RR\nRR....") + block("crop: yes\npop: 12\nRR...."));
  const page = await blog.post(markup, { locale: "ja-JP" });
  await page.getByText("1 行目: 「qeueu」").waitFor();
  await page.getByText("2 行目の pop: ").waitFor();
  assert.equal(await page.locator("popomino-chain pre").filter({ visible: true }).count(), 2);
});

test("a block that a page adds, changes or removes later is followed", async () => {
  const page = await blog.post("<article></article>");
  const article = page.locator("article");
  await article.evaluate((it, html) => (it.innerHTML = html), markdownIt(block("RRRR..")));
  assert.deepEqual(await chains(page), [1]);
  await article.evaluate((it) => (it.querySelector("code").firstChild.data = "RRR..."));
  assert.deepEqual(await chains(page), [0]);
  await article.evaluate((it) => it.removeChild(it.firstChild));
  assert.equal(await page.locator("popomino-chain").count(), 0);
});
