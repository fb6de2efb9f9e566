// The Counts card and count(). The expected counts are from the OEIS: A000988, A000105, A001168.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { useBlog } from "./support/blog.js";
import { PHONE, assertAccessible, buttonNamed, toolInView, useSite } from "./support/browser.js";
import { holdWorkers } from "./support/shapes.js";
import { killNextWorker, retryAfterDeath, useTab } from "./support/tab.js";

const site = useSite();
const blog = useBlog(site);
const openTool = useTab(site);

const cardOn = (page) => page.locator("details", { has: page.locator(".counts-table") });
const counted = (card, n) => card.getByRole("status").getByText(`Counted to n = ${n}`).waitFor();

async function openCard(page) {
  await page.locator("summary", { hasText: "Counts" }).press("Enter");
  // The page keeps its counts, so an earlier test may have gone further.
  await cardOn(page).locator("tbody tr").nth(23).waitFor();
  return cardOn(page);
}

async function countTo(card, n) {
  await card.getByLabel("Up to").selectOption(String(n));
  await buttonNamed(card, "Count").click();
}

function cellsOfRow(card, n) {
  return card
    .locator("tbody tr")
    .nth(n - 1)
    .locator("td")
    .allTextContents();
}

test("the card loads when opened, and shows each kind with its plot and source", async () => {
  const page = await openTool("Shapes", "", { n: 3 });
  await page.locator("summary", { hasText: "Counts" }).waitFor();
  assert.equal(await cardOn(page).count(), 0);
  const card = await openCard(page);

  for (const [kind, count, sequence] of [
    ["One-sided", "1,309,998,125,640", "A000988"],
    ["Free", "654,999,700,403", "A000105"],
    ["Fixed", "5,239,988,770,268", "A001168"],
  ]) {
    await buttonNamed(card, kind).click();
    assert.deepEqual(await cellsOfRow(card, 24), [count, "3.90"]);
    assert.equal(await card.getByRole("link").getAttribute("href"), `https://oeis.org/${sequence}`);
    assert.equal(await card.getByRole("img", { name: kind }).locator("circle").count(), 24);
  }
  await assertAccessible(page);
});

test("the card and the gallery show one kind", async () => {
  const page = await openTool("Shapes", "", { n: 3, kind: "free" });
  const card = await openCard(page);
  assert.equal((await cellsOfRow(card, 4))[0], "5");
  await buttonNamed(page.locator(".toolbar"), "Fixed").click();
  assert.equal((await cellsOfRow(card, 4))[0], "19");
  await buttonNamed(card, "One-sided").click();
  await page.getByRole("heading", { name: "2 trominoes" }).waitFor();
});

test("a count goes on through a change of language", async (t) => {
  const page = await site.playground("1s2502MOFbh");
  const card = await openCard(page);
  await counted(card, 24);
  const release = await holdWorkers(t, page);
  await countTo(card, 25);
  await toolInView(page).evaluate((tool) => (tool.lang = "ja"));
  await buttonNamed(card, "中止").waitFor();
  assert.equal(await card.getByRole("combobox").inputValue(), "25");
  await release();
  await card.locator("tbody tr").nth(24).waitFor();
});

test("the CSV has every kind for every size counted", async () => {
  const page = await openTool("Shapes", "", { n: 3 });
  const card = await openCard(page);
  const saved = page.waitForEvent("download");
  await buttonNamed(card, "Save CSV").click();
  const lines = (await readFile(await (await saved).path(), "utf8")).trimEnd().split("\n");
  assert.equal(lines.length, 25);
  assert.equal(lines[0], "n,one-sided,free,fixed");
  assert.equal(lines[24], "24,1309998125640,654999700403,5239988770268");
});

test("a worker that dies gives a message, and trying again works", async () => {
  const page = await openTool("Shapes", "", { n: 3 });
  const card = await openCard(page);
  await killNextWorker(page);
  const next = 1 + (await card.locator("tbody tr").count());
  await countTo(card, next);
  await retryAfterDeath(card);
  await counted(card, next);
});

test("the card fits a phone, and stays open over a reload", async () => {
  const page = await openTool("Shapes", "", { n: 3 });
  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ colorScheme: "dark" });
  const card = await openCard(page);
  const { x, width } = await card.boundingBox();
  assert.ok(x >= 0 && x + width <= PHONE.viewport.width);
  await assertAccessible(page);
  await page.waitForFunction(() => JSON.stringify(history.state).includes('"showsCounts":true'));
  await page.reload();
  await counted(card, 24);
});

test("a long count fills the table, gives an estimate, and keeps its rows when cancelled", async () => {
  const card = await openCard(await openTool("Shapes", "", { n: 3 }));
  await countTo(card, 34);
  await card.locator("tbody tr").nth(25).waitFor();
  await card.getByText(/about \d+ (s|min) left/).waitFor();
  assert.ok((await card.getByRole("progressbar").evaluate((bar) => bar.value)) > 0);

  await buttonNamed(card, "Cancel").click();
  await buttonNamed(card, "Count").waitFor();
  const rows = await card.locator("tbody tr").count();
  assert.ok(rows < 34);
  await counted(card, rows);
  assert.equal((await cellsOfRow(card, 26))[0], "19,998,172,734,786");
  assert.equal(await card.getByRole("alert").textContent(), "");
});

test("count() gives a BigInt and reports its progress, with or without workers", async () => {
  for (const policy of ["worker-src * blob:", "worker-src 'none'"]) {
    const page = await blog.post("", { headers: { "Content-Security-Policy": policy } });
    const { counts, shares } = await page.evaluate(async (url) => {
      const { count } = await import(url);
      const shares = [];
      const onProgress = (share) => shares.push(share);
      const counts = [await count(4), await count(22, { kind: "free", onProgress })];
      return { counts, shares };
    }, `${site.server.url}popomino.js`);
    assert.deepEqual(counts, [7n, 43_191_857_688n]);
    assert.ok(shares.every((share, index) => share >= (shares[index - 1] ?? 0)));
    assert.ok(shares.length > 1 && shares.at(-1) > 0.999);
    assert.equal(page.workers().length > 0, policy.includes("blob:"));
  }
});

test("count() refuses bad arguments by code, and can be cancelled", async () => {
  const page = await openTool("Shapes", "", { n: 3 });
  const outcomes = await page.evaluate(async () => {
    const { count } = await import("./popomino.js");
    const stop = new AbortController();
    const attempts = [
      ...[0, 35, -1, 4.5, NaN, 2 ** 32 + 4].map((n) => count(n)),
      count("4"),
      count(4, { kind: "loose" }),
      count(34, { signal: stop.signal, onProgress: () => stop.abort() }),
    ];
    const results = await Promise.allSettled(attempts);
    return results.map(({ reason }) =>
      reason instanceof DOMException ? reason.name : reason.code,
    );
  });
  const sizes = Array(6).fill("count-size");
  assert.deepEqual(outcomes, [...sizes, "bad-argument", "shapes-kind", "AbortError"]);
});
