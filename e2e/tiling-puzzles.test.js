// Making tiling puzzles, hints for them, and a set of them on paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seedRandom } from "./support/actions.js";
import {
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
  pressInHeader,
} from "./support/browser.js";
import { call } from "./support/functions.js";
import { cellsOf, chip, press, printedHeadings, says, tool, useTiling } from "./support/tiling.js";

const { site, open, openRegion } = useTiling();

async function makePuzzles(page, count, first, last) {
  const card = tool(page).locator("details", { hasText: "Make puzzles…" });
  await card.evaluate((details) => (details.open = true));
  await seedRandom(page);
  await press(page, "Make puzzles…");
  await page.getByLabel("How many").fill(String(count));
  await page.getByLabel("From level").selectOption(String(first));
  await page.getByLabel("To level").selectOption(String(last));
  await buttonNamed(page.locator("dialog"), "Make puzzles").click();
}

test("a set is a lesson, whose link prints it with its pieces and the answers last", async () => {
  const page = await open();
  await makePuzzles(page, 12, 1, 5);
  await buttonNamed(page, "Print a handout").waitFor();
  await currentAddress(page);
  await page.reload();
  const sheets = page.locator(".printout section");
  const headings = ["Tiling puzzles", "Pieces to cut out", "Answers"];
  await eventually(async () => assert.deepEqual(await printedHeadings(page), headings));
  assert.equal(await sheets.count(), 4);
  assert.match(await sheets.nth(1).textContent(), /7\. Level 3.*12\. Level 5/s);

  await page.getByLabel("Puzzles on a page").selectOption("1");
  await page.getByLabel("Cell size in mm").fill("40");
  await buttonNamed(page, "Print a handout").click();
  await page.getByText("Give a cell size from 5 to 25 mm").waitFor();
  await page.getByLabel("Cell size in mm").fill("2,54 cm");
  await printedHeadings(page);
  await page.emulateMedia({ media: "print" });
  const cell = sheets.nth(11).locator("rect").first();
  const side = await cell.evaluate((rect) => rect.getBBox().width * rect.getScreenCTM().a);
  await page.emulateMedia({ media: null });
  assert.ok(Math.abs(side - 96) < 0.05, `an inch is 96 pixels, and not ${side}`);
});

test("a lone puzzle is played at once, Another keeps its level, and Undo or Back returns", async () => {
  const page = await open();
  await makePuzzles(page, 1, 3, 3);
  await says(page, "Level 3");
  const first = await linkOf(page);
  await press(page, "Another");
  await eventually(async () => assert.notEqual(await linkOf(page), first));
  await says(page, "Level 3");
  await press(page, "Hint");
  await says(page, "Any other is a dead end");
  await page.keyboard.press("Control+Z");
  await eventually(async () => assert.equal(await linkOf(page), first));
  assert.equal(await tool(page).locator(".hint").textContent(), "");

  await press(page, "Another");
  await eventually(async () => assert.notEqual(await linkOf(page), first));
  await page.goBack();
  await eventually(async () => assert.equal(await linkOf(page), first));
});

test("a set is made from what a lone puzzle was made from, and a failure speaks of clues", async () => {
  const page = await open();
  await makePuzzles(page, 1, 1, 1);
  await press(page, "Edit or see answers");
  await makePuzzles(page, 2, 3, 3);
  await buttonNamed(page, "Print a handout").waitFor();

  await openRegion("##AA ####", "I2:any", "Solutions");
  await makePuzzles(page, 1, 5, 5);
  await says(page, "Clues on the board stay in every puzzle.");
});

test("a lesson's page that is left in Play is a puzzle for its readers", async () => {
  const page = await open();
  await pressInHeader(page, "Add a page, to make a lesson");
  const desk = page.locator(".desk");
  await buttonNamed(desk, "Play").click();
  await buttonNamed(page.locator(".writing"), "Undo").first().click();
  await desk.getByRole("button", { name: "Solutions", pressed: true }).waitFor();
  await buttonNamed(desk, "Play").click();
  const reader = await site.visit(await currentAddress(page));
  await reader.locator(".pages .words").getByText("60 cells to cover").waitFor();
});

test("the dialog says so where there is no such puzzle", async () => {
  const page = await openRegion("####", "I2:any", "Solutions");
  await makePuzzles(page, 1, 5, 5);
  await page.getByText("The hardest found is of level 1.").waitFor();
  await page.keyboard.press("Escape");
});

test("a hint names a forced piece, a wrong one, or neither", async () => {
  const page = await openRegion("######", "I2:3", "Play");
  await press(page, "Hint");
  await says(page, "Only I2 can cover the ringed cell (row 1, column 1)");
  await chip(page, "I2").getByText("I2").waitFor();
  await chip(page, "I2").click();
  await says(page, "Only I2");
  const at = await cellsOf(tool(page), 6, 1);
  await page.mouse.click(...at(1, 0));
  await press(page, "Hint");
  await says(page, "Take back the outlined I2, over row 1, column 2");

  await openRegion("## ##", "I2:2", "Play");
  await press(page, "Hint");
  await says(page, "no piece was found to be forced");
});

test("makeTiling gives the same puzzles for a seed, and refuses what it cannot take", async () => {
  const page = await open();
  const make = (more) =>
    call(page, "makeTiling", "5x4", { pieces: "free5", level: "1-2", seed: 3, ...more });
  const puzzles = await make();
  assert.deepEqual(await make(), puzzles);
  assert.equal(puzzles.map(({ level }) => level).join(), "1,2");
  for (const { code } of puzzles) {
    assert.equal((await call(page, "tile", code, { count: true })).tilings, "1");
  }
  for (const wrong of [{ level: 6 }, { count: 101 }, { seed: -1 }]) {
    assert.equal(await make(wrong), "bad-argument");
  }
  const cancelled = await page.evaluate(async () => {
    const { makeTiling } = await import("./popomino.js");
    const options = { pieces: "free5", signal: AbortSignal.abort() };
    return makeTiling("5x4", options).catch((error) => error.name);
  });
  assert.equal(cancelled, "AbortError");
});

test("the dark theme does not reach the paper", async () => {
  const page = await open();
  await page.emulateMedia({ colorScheme: "dark" });
  const frame = tool(page).locator(".tiling");
  const color = () => frame.evaluate((element) => getComputedStyle(element).color);
  await eventually(async () => assert.equal(await color(), "rgb(236, 238, 246)"));
  await page.emulateMedia({ media: "print" });
  const printed = await color();
  await page.emulateMedia({ media: null, colorScheme: null });
  assert.equal(printed, "rgb(31, 35, 51)");
});
