// Filtering by symmetry, holes and facets, and the worksheets that follow from a filter.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./support/actions.js";
import { assertAccessible, linkOf, useSite } from "./support/browser.js";
import { printedPages } from "./support/checks.js";
import {
  chooseSize,
  fromMenu,
  headline,
  inspectorSays,
  openList,
  shape,
} from "./support/shapes.js";
import { holdWorkers } from "./support/tab.js";

const site = useSite();

const facet = (page, name) => page.getByRole("group", { name, exact: true });

test("the filter counts and narrows", async () => {
  const page = await openList(site, 8, "free");
  await press(page, "Filter");
  await page.getByLabel("Holes").selectOption({ label: "Some (6)" });
  await headline(page, "6 of 369 octominoes");
  await page.getByRole("checkbox", { name: "Full symmetry 1" }).check();
  await headline(page, "1 of 369 octominoes");
  await assertAccessible(page);
  await page.getByLabel("Colour by symmetry").uncheck();
  assert.equal(await page.locator(".tile .mark").count(), 0);
  await press(page, "Show all shapes");
  await headline(page, "369 octominoes");
});

test("a list of symmetric shapes is whole before the others are indexed", async () => {
  const page = await openList(site, 4, "free");
  const release = await holdWorkers(page);
  await chooseSize(page, 12);
  await press(page, "Filter");
  await page.getByRole("checkbox", { name: /^Full symmetry/ }).check();
  await headline(page, "3 dodecominoes");
  await page.keyboard.press("Escape");
  await shape(page, 3).click();
  await inspectorSays(page, "Dodecomino 3 of 3");
  await release();
  await headline(page, "3 of 63,600 dodecominoes");
});

test("facets are counted, narrow the list, and say where they end", async () => {
  const page = await openList(site, 6, "free");
  const filter = page.getByRole("button", { name: /^Filter/ });
  await filter.click();
  await press(facet(page, "Folds into a cube"), "Not 24");
  await press(facet(page, "Tiles the plane"), "Only 24");
  await press(facet(page, "Tree-like"), "Only 16");
  await headline(page, "16 of 35 hexominoes");
  await assertAccessible(page);

  await page.keyboard.press("Escape");
  await chooseSize(page, 11);
  await page.getByText("A filter that does not apply to n = 11 has been switched off.").waitFor();
  await headline(page, "9,734 of 17,073 undecominoes");
  await filter.click();
  await facet(page, "Folds into a cube").getByText("Only for 6 cells").waitFor();
  await facet(page, "Tiles the plane").getByText("Only up to 10 cells").waitFor();
  await press(facet(page, "Tree-like"), "Only 9,734");
  await headline(page, "17,073 undecominoes");
});

test("a worksheet has the question, and its key on a page of its own, and changes no link", async () => {
  const page = await site.playground("1s261F221369bEr");
  await headline(page, "11 of 35 hexominoes");
  await shape(page, 1).click();
  await inspectorSays(page, "On the cube, opposite faces add up to 7.");
  await inspectorSays(page, "The filter renumbers the list. Without it, this is shape 6 of 35.");
  assert.match(await page.title(), /^11 of 35 hexominoes \(free\) · Folds into a cube/);
  const link = await linkOf(page);
  await fromMenu(page, "Worksheet…");
  const dialog = page.getByRole("dialog");
  const keyChoice = dialog.getByRole("combobox", { name: "Answer key" });
  await keyChoice.selectOption("Folds into a cube");
  assert.equal(await dialog.getByRole("combobox", { name: "Shapes" }).inputValue(), "whole");
  await dialog.getByLabel("Cell size in mm").fill("40");
  await dialog.getByText("from 2 to 31 mm").waitFor();

  await dialog.getByLabel("Question").fill("Which <b>fold</b>?");
  await dialog.getByLabel("Cell size in mm").fill("");
  await dialog.getByText("2 pages.").waitFor();
  await assertAccessible(page);
  assert.equal(await printedPages(page), 2);
  const [questions, key] = await page.locator(".printout section").allTextContents();
  assert.match(questions, /Which <b>fold<\/b>\?/);
  assert.match(key, /Ticked: 11 of 35/);

  await keyChoice.selectOption("Folds into a cube: No");
  await dialog.getByLabel("Question").fill("Pasted last");
  await page.waitForFunction(() => {
    dispatchEvent(new Event("beforeprint"));
    return /Pasted last.*Ticked: 24 of 35/s.test(document.querySelector(".printout")?.textContent);
  });

  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  assert.equal(await linkOf(page), link);
  await fromMenu(page, "Worksheet…");
  assert.equal(await dialog.getByLabel("Question").inputValue(), "Pasted last");
});

test("a worksheet's cell size is read whole, with its unit, or is refused", async () => {
  const page = await openList(site, 4, "free");
  await fromMenu(page, "Worksheet…");
  const dialog = page.getByRole("dialog");
  const size = dialog.getByLabel("Cell size in mm");
  const refusal = dialog.getByText("Give a cell size");
  const printouts = new Set();
  for (const [refused, taken] of [
    ["2 in", "20"],
    ["20x30", "2 cm"],
    ["2.5.1", "２０ｍｍ"],
    ["12 1/2", "2,0CM"],
  ]) {
    await size.fill(refused);
    await refusal.waitFor();
    await size.fill(taken);
    await dialog.getByRole("img", { name: "Worksheet" }).waitFor();
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    printouts.add(await page.locator(".printout").innerHTML());
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  }
  assert.equal(printouts.size, 1);
});
