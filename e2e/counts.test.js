// The Counts card. The expected counts are from the OEIS: A000988, A000105, A001168.

import assert from "node:assert/strict";
import { test } from "node:test";
import { downloaded, press } from "./support/actions.js";
import { PHONE, assertAccessible, buttonNamed, toolInView, useSite } from "./support/browser.js";
import { PENTOMINOES, openList } from "./support/shapes.js";
import { holdWorkers, killNextWorker, retryAfterDeath } from "./support/tab.js";

const site = useSite();

const cardOn = (page) => page.locator("details", { has: page.locator(".counts-table") });
const counted = (card, n) => card.getByRole("status").getByText(`Counted to n = ${n}`).waitFor();

async function openCard(page) {
  await page.locator("summary", { hasText: "Counts" }).press("Enter");
  await cardOn(page).locator("tbody tr").nth(23).waitFor();
  return cardOn(page);
}

async function countTo(card, n) {
  await card.getByLabel("Up to").selectOption(String(n));
  await press(card, "Count");
}

function cellsOfRow(card, n) {
  return card
    .locator("tbody tr")
    .nth(n - 1)
    .locator("td")
    .allTextContents();
}

test("the card loads when opened, and shows each kind with its plot and source", async () => {
  const page = await openList(site, 3);
  await page.locator("summary", { hasText: "Counts" }).waitFor();
  assert.equal(await cardOn(page).count(), 0);
  const card = await openCard(page);

  for (const [kind, count, sequence] of [
    ["One-sided", "1,309,998,125,640", "A000988"],
    ["Free", "654,999,700,403", "A000105"],
    ["Fixed", "5,239,988,770,268", "A001168"],
  ]) {
    await press(card, kind);
    assert.deepEqual(await cellsOfRow(card, 24), [count, "3.90"]);
    assert.equal(await card.getByRole("link").getAttribute("href"), `https://oeis.org/${sequence}`);
    assert.equal(await card.getByRole("img", { name: kind }).locator("circle").count(), 24);
  }
  await assertAccessible(page);
});

test("the card and the gallery show one kind", async () => {
  const page = await openList(site, 3, "free");
  const card = await openCard(page);
  assert.equal((await cellsOfRow(card, 4))[0], "5");
  await press(page.locator(".toolbar"), "Fixed");
  assert.equal((await cellsOfRow(card, 4))[0], "19");
  await press(card, "One-sided");
  await page.getByRole("heading", { name: "2 trominoes" }).waitFor();
});

test("a count goes on through a change of language", async () => {
  const page = await site.playground(PENTOMINOES);
  const card = await openCard(page);
  await counted(card, 24);
  const release = await holdWorkers(page);
  await countTo(card, 25);
  await toolInView(page).evaluate((tool) => (tool.lang = "ja"));
  await buttonNamed(card, "中止").waitFor();
  assert.equal(await card.getByRole("combobox").inputValue(), "25");
  await release();
  await card.locator("tbody tr").nth(24).waitFor();
});

test("the CSV has every kind for every size counted", async () => {
  const page = await openList(site, 3);
  const card = await openCard(page);
  const file = await downloaded(page, () => press(card, "Save CSV"));
  const lines = String(file).trimEnd().split("\n");
  assert.equal(lines.length, 25);
  assert.equal(lines[0], "n,one-sided,free,fixed");
  assert.equal(lines[24], "24,1309998125640,654999700403,5239988770268");
});

test("a worker that dies gives a message, and trying again works", async () => {
  const page = await openList(site, 3);
  const card = await openCard(page);
  await killNextWorker(page);
  await countTo(card, 25);
  await retryAfterDeath(card);
  await counted(card, 25);
});

test("the card fits a phone, and stays open over a reload", async () => {
  const page = await openList(site, 3);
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
  const card = await openCard(await openList(site, 3));
  await countTo(card, 34);
  await card.locator("tbody tr").nth(25).waitFor();
  await card.getByText(/about \d+ (s|min) left/).waitFor();
  assert.ok((await card.getByRole("progressbar").evaluate((bar) => bar.value)) > 0);

  await press(card, "Cancel");
  await buttonNamed(card, "Count").waitFor();
  const rows = await card.locator("tbody tr").count();
  assert.ok(rows < 34);
  await counted(card, rows);
  assert.equal((await cellsOfRow(card, 26))[0], "19,998,172,734,786");
  assert.equal(await card.getByRole("alert").textContent(), "");
});
