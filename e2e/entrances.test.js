// One text means the same, with the same notes, wherever it comes in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { paste, press, upload } from "./support/actions.js";
import { results, useBlog } from "./support/blog.js";
import {
  PHONE,
  assertAccessible,
  buttonNamed,
  linkOf,
  openDialog,
  useSite,
} from "./support/browser.js";
import { becomes, waitForLink } from "./support/checks.js";
import { linkByCommand } from "./support/command.js";
import { call, library } from "./support/functions.js";
import { PUZZLE as TILING_PUZZLE } from "./support/tiling.js";

const site = useSite();
const blog = useBlog(site);

const TEXTS = 16;

/** Seeded boards and games, some with lines to skip and some with a fault. */
function* texts() {
  let seed = 24;
  const pick = (choices) => choices[(seed = (seed * 48271) % 2147483647) % choices.length];
  const row = () => Array.from({ length: 6 }, () => pick("RGBY")).join("");
  for (let made = 0; made < TEXTS; made++) {
    const head = pick([
      "",
      "My chain\n",
      "crop: yes\n",
      "queue: RR GG\nAuthor: Kim\n",
      "queue: RR\nmoves: 1N\n",
    ]);
    const slip = head.includes(":") ? pick(["", "", "gaols: clear all\n", "2N {Lost.}\n"]) : "";
    const rows = [pick(["R.....", "#.....", "RZ...."]), row(), row()];
    yield head + slip + rows.join("\n") + pick(["", " -> 3", "\nThanks"]);
  }
}

const shows = (scope, notes) =>
  becomes(() => scope.locator(".notice p:visible").allTextContents(), notes);

const READINGS = Array.from(texts(), (text) => ({ text, ...linkByCommand(text) }));

test("elements, blocks and functions read a text as the command does", async () => {
  const page = await blog.post("");
  const exported = await library(page);
  await page.evaluate(() => {
    console.warn = (line) => window.said.push(line.replace("Popomino: ", ""));
  });
  const show = async (main, markup) => {
    const said = (window.said = []);
    main.innerHTML = markup;
    await customElements.whenDefined("popomino-chain");
    await new Promise(requestAnimationFrame);
    const element = main.querySelector("popomino-chain");
    await element.ready.catch((error) => said.push(error.message));
    const beneath = element.shadowRoot.querySelector(".skipped")?.textContent.split("\n") ?? [];
    return { code: element.link, said: [...said, ...beneath].filter(Boolean).sort() };
  };
  const simulate = async ({ simulate }, text) => {
    const said = (window.said = []);
    await simulate(text).catch((error) => said.push(error.message));
    return said;
  };
  for (const { text, code, said } of READINGS) {
    const escaped = text.replaceAll(">", "&gt;");
    for (const markup of [
      `<popomino-chain><pre>${escaped}</pre></popomino-chain>`,
      `<pre class="popomino">${escaped}</pre>`,
    ]) {
      const outcome = await page.locator("main").evaluate(show, markup);
      assert.deepEqual(outcome, { code, said: said.toSorted() }, markup);
    }
    assert.deepEqual(await exported.evaluate(simulate, text), said, text);
  }
});

test("a paste, a file and the Text card read a text as the command does", async () => {
  const page = await site.playground("1c38801e04Iw");
  const dialog = page.getByRole("dialog");
  const opens = async ({ code, said }) => {
    await shows(code ? page : dialog, said);
    if (code) await waitForLink(page, code);
    else await buttonNamed(dialog, "Close").first().click();
    await dialog.waitFor({ state: "detached" });
  };
  for (const { text, ...expected } of READINGS) {
    await paste(page, text);
    await opens(expected);
    await upload(await openDialog(page, "Open…"), Buffer.from(`\ufeff${text}`, "utf16le"));
    await opens(expected);
  }
  // The last text may have opened as a game, which shows no Text card.
  await paste(page, "R.....");
  const card = page.locator("details", { has: page.getByText("Text", { exact: true }) });
  await card.locator("summary").click();
  for (const { text, said } of READINGS) {
    await card.getByRole("textbox").fill(text);
    await shows(card, said);
  }
});

test("a long paste is read off the page's thread, with the same outcome", async () => {
  const page = await site.playground("1c38801e04Iw");
  const remarks = "Some words about it.\n".repeat(2000);
  await paste(page, remarks);
  await shows(page.getByRole("dialog"), linkByCommand(remarks).said);
  assert.ok(page.workers().length > 0);
  await page.keyboard.press("Escape");

  const { code, said } = linkByCommand(`${remarks}RRRR..`);
  await paste(page, `${remarks}RRRR..`);
  await shows(page, said);
  assert.equal(await linkOf(page), code);
});

test("a file in another encoding is refused where it would be garbled", async () => {
  const page = await site.playground();
  const file = Buffer.from("caption: \x8aK\x92i\nRRRR..", "latin1");
  await upload(await openDialog(page, "Open…"), file);
  await page.getByText("Save the file as UTF-8").waitFor();
});

test("a block becomes the element of its tool, whatever its text looked like", async () => {
  const post = await blog.post(`
    <pre class="popomino">caption: Two lines,\n  title: and no lesson\nRRRR..</pre>
    <pre class="popomino">See https://example.org/#${TILING_PUZZLE} today</pre>
    <pre class="popomino">title: Mixed\nRRRR..\n---\nn: 4</pre>`);
  const names = () =>
    post.locator("[data-fenced]").evaluateAll((all) => all.map((it) => it.link && it.localName));
  await becomes(names, ["popomino-chain", "popomino-tiling", "popomino-lesson"]);
});

test("in an element # is the cell, and tile() is told which sign is", async () => {
  const post = await blog.post(
    `<popomino-tiling pieces="I2:any"><pre>#...\n....</pre></popomino-tiling>`,
  );
  assert.deepEqual(await results(post), [null]);
  const count = (cells) => call(post, "tile", "...\n...", { pieces: "I2:any", count: true, cells });
  assert.equal(await count(undefined), "text-which-cells");
  assert.equal((await count(".")).tilings, "3");
  assert.equal(await count(".."), "bad-argument");
});

test("the playground shows both readings of a doubtful region, and keeps the pieces", async () => {
  const page = await site.playground(linkByCommand("pieces: L3:any\nfit: yes").code, PHONE);
  const expected = (rows) => linkByCommand(`pieces: L3:any\nfit: yes\n${rows}`).code;
  const hasRegion = (rows) =>
    becomes(async () => (await linkOf(page)).slice(0, -6), expected(rows).slice(0, -6));
  await paste(page, "...\n.#.\n...");
  const readings = page.getByRole("group", { name: "Which cells are to be filled?" });
  await readings.waitFor();
  assert.equal(await readings.locator("canvas").count(), 2);
  await assertAccessible(page);
  await press(readings, "Fill each “.”");
  await hasRegion("###\n#.#\n###");

  await paste(page, "#..#\n#..#\n####");
  await page.getByText("was read as a cell to fill").waitFor();
  await press(page, "Fill each “.”");
  await hasRegion(".##.\n.##.\n....");

  await paste(page, "4x3");
  await hasRegion("####\n####\n####");
});
