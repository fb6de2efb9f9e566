// One text means the same, with the same notes, wherever it comes in.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { results, useBlog } from "./support/blog.js";
import {
  PHONE,
  assertAccessible,
  buttonNamed,
  eventually,
  linkOf,
  openDialog,
  toolInView,
  useSite,
} from "./support/browser.js";
import { PROJECT } from "./support/server.js";

const site = useSite();
const blog = useBlog(site);

const TILING = "1t452RUP932U012132Z045wFMw";
const TEXTS = 16;

/** What the command makes of `text`: its CODE and notes, or its refusal. */
function byCommand(text, ...flags) {
  const program = join(PROJECT, "target/debug/popomino");
  const { stdout, stderr } = spawnSync(program, ["link", ...flags], {
    input: text,
    encoding: "utf8",
  });
  const lines = stderr.split("\n").slice(0, -1);
  return { code: stdout.trim(), said: lines.map((line) => line.replace(/^\w+: /, "")) };
}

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

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+V");
}

function shows(scope, expected) {
  return eventually(async () => {
    const shown = await scope.locator(".notice p:visible").allTextContents();
    assert.deepEqual(shown, expected);
  });
}

test("elements, blocks and functions read a text as the command does", async () => {
  for (const text of texts()) {
    const { code, said } = byCommand(text);
    const escaped = text.replaceAll(">", "&gt;");
    for (const markup of [
      `<popomino-chain><pre>${escaped}</pre></popomino-chain>`,
      `<pre class="popomino">${escaped}</pre>`,
    ]) {
      const page = await blog.post("");
      const outcome = await page.evaluate(async (markup) => {
        const said = [];
        console.warn = (line) => said.push(line.replace("Popomino: ", ""));
        document.querySelector("main").insertAdjacentHTML("beforeend", markup);
        await customElements.whenDefined("popomino-chain");
        await new Promise(requestAnimationFrame);
        const element = document.querySelector("popomino-chain");
        await element.ready.catch((error) => said.push(error.message));
        const beneath = element.shadowRoot.querySelector(".skipped")?.textContent.split("\n") ?? [];
        return { code: element.link, said: [...said, ...beneath].filter(Boolean).sort() };
      }, markup);
      assert.deepEqual(outcome, { code, said: said.toSorted() }, markup);
    }
    const page = await blog.post("");
    const heard = await page.evaluate(
      async ([url, text]) => {
        const said = [];
        console.warn = (line) => said.push(line.replace("Popomino: ", ""));
        await (await import(url)).simulate(text).catch((error) => said.push(error.message));
        return said;
      },
      [`${site.server.url}popomino.js`, text],
    );
    assert.deepEqual(heard, said, text);
  }
});

test("a paste, a file and the Text card read a text as the command does", async () => {
  const page = await site.playground("1c38801e04Iw");
  const dialog = page.getByRole("dialog");
  const opens = async ({ code, said }) => {
    await shows(code ? page : dialog, said);
    if (code) await eventually(async () => assert.equal(await linkOf(page), code));
    else await buttonNamed(dialog, "Close").first().click();
    await dialog.waitFor({ state: "detached" });
  };
  for (const text of texts()) {
    const expected = byCommand(text);
    await paste(page, text);
    await opens(expected);

    await openDialog(page, "Open…");
    const buffer = Buffer.from(`\ufeff${text}`, "utf16le");
    await dialog
      .locator("[type=file]")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await opens(expected);
  }
  // The last text may have opened as a game, which shows no Text card.
  await paste(page, "R.....");
  const card = page.locator("details", { has: page.getByText("Text", { exact: true }) });
  await card.locator("summary").click();
  for (const text of texts()) {
    await card.getByRole("textbox").fill(text);
    await shows(card, byCommand(text).said);
  }
});

test("a long paste is read off the page's thread, with the same outcome", async () => {
  const page = await site.playground("1c38801e04Iw");
  const remarks = "Some words about it.\n".repeat(2000);
  await paste(page, remarks);
  await shows(page.getByRole("dialog"), byCommand(remarks).said);
  assert.ok(page.workers().length > 0);
  await page.keyboard.press("Escape");

  const { code, said } = byCommand(`${remarks}RRRR..`);
  await paste(page, `${remarks}RRRR..`);
  await shows(page, said);
  assert.equal(await linkOf(page), code);
});

test("a file in another encoding is refused where it would be garbled", async () => {
  const page = await site.playground();
  await openDialog(page, "Open…");
  const buffer = Buffer.from("caption: \x8aK\x92i\nRRRR..", "latin1");
  await page
    .locator("dialog [type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await page.getByText("Save the file as UTF-8").waitFor();
});

test("a block becomes the element of its tool, whatever its text looked like", async () => {
  const post = await blog.post(`
    <pre class="popomino">caption: Two lines,\n  title: and no lesson\nRRRR..</pre>
    <pre class="popomino">See https://example.org/#${TILING} today</pre>
    <pre class="popomino">title: Mixed\nRRRR..\n---\nn: 4</pre>`);
  await eventually(async () => {
    const names = await post
      .locator("[data-fenced]")
      .evaluateAll((all) => all.map((it) => it.link && it.localName));
    assert.deepEqual(names, ["popomino-chain", "popomino-tiling", "popomino-lesson"]);
  });
});

test("in an element # is the cell, and tile() is told which sign is", async () => {
  const post = await blog.post(
    `<popomino-tiling pieces="I2:any"><pre>#...\n....</pre></popomino-tiling>`,
  );
  assert.deepEqual(await results(post), [null]);
  const answers = await post.evaluate(async (url) => {
    const { tile } = await import(url);
    const count = (cells) =>
      tile("...\n...", { pieces: "I2:any", count: true, cells }).then(
        (it) => it.tilings,
        (error) => error.code,
      );
    return Promise.all([undefined, ".", ".."].map(count));
  }, `${site.server.url}popomino.js`);
  assert.deepEqual(answers, ["text-which-cells", "3", "bad-argument"]);
});

test("the playground shows both readings of a doubtful region, and keeps the pieces", async () => {
  const page = await site.playground(byCommand("pieces: L3:any\nfit: yes").code, PHONE);
  const expected = (rows) => byCommand(`pieces: L3:any\nfit: yes\n${rows}`).code;
  const hasRegion = (rows) =>
    eventually(async () =>
      assert.equal(
        await toolInView(page).evaluate((it) => it.link.slice(0, -6)),
        expected(rows).slice(0, -6),
      ),
    );
  await paste(page, "...\n.#.\n...");
  const readings = page.getByRole("group", { name: "Which cells are to be filled?" });
  await readings.waitFor();
  assert.equal(await readings.locator("canvas").count(), 2);
  await assertAccessible(page);
  await buttonNamed(readings, "Fill each “.”").click();
  await hasRegion("###\n#.#\n###");

  await paste(page, "#..#\n#..#\n####");
  await page.getByText("was read as a cell to fill").waitFor();
  await buttonNamed(page, "Fill each “.”").click();
  await hasRegion(".##.\n.##.\n....");

  await paste(page, "4x3");
  await hasRegion("####\n####\n####");
});
