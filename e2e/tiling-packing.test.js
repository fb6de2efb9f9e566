// Packing a bag, and getting a puzzle in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buttonNamed, openDialog, useSite } from "./support/browser.js";
import { useTab } from "./support/tab.js";
import {
  headline,
  paste,
  press,
  rectangle,
  regionOpener,
  result,
  says,
  tool,
} from "./support/tiling.js";

const site = useSite();
const openRegion = regionOpener(useTab(site));

const namesIn = (tray) =>
  tray.locator(".chip:not(.used)").evaluateAll((chips) => chips.map((chip) => chip.ariaLabel));

test("pasted items that may not turn are packed, and the rest are shown", async () => {
  const page = await openRegion(rectangle(3, 3), "I1", "Set");
  await press(page, "Sets");
  await press(page, "Paste drawings…");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("combobox").selectOption("asGiven");
  await dialog.getByRole("textbox").fill("Shield x2\n##\n##\n\n###\n\n#\n#\n#\n#");
  await buttonNamed(dialog, "Use these pieces").click();
  await says(page, "The names were left out");
  await press(page, "Fit as much as possible");
  await headline(page, "7 of 9 cells");
  await says(page, "No packing covers more. 1 piece is too large");
  assert.equal(await page.title(), "Packing 3 × 3 · 7 of 9 cells · Popomino");
  await press(page, "Solutions");
  const left = tool(page).getByRole("group", { name: "Left over" });
  await left.waitFor();
  assert.deepEqual(await namesIn(left), ["O4", "1_1_1_1 · Too big"]);
  assert.equal((await result(page)).pieces.length, 2);
  assert.equal(await tool(page).getByLabel("Date").isVisible(), false);

  const fit = async () => {
    const { tile } = await import("./popomino.js");
    return tile("3x3", { pieces: "##\n##\n\n###", turn: false, fit: true });
  };
  const { covered, best, left: none } = await page.evaluate(fit);
  assert.deepEqual([covered, best, none], [7, true, []]);
});

test("a paste on the page changes the pieces or the region, and keeps the other", async () => {
  const page = await openRegion(rectangle(3, 2), "I1", "Solutions");
  await paste(page, "##\n#\n\n##\n.#");
  await says(page, "taken as the pieces");
  await headline(page, "2 tilings");
  await paste(page, "A##\nAA#");
  await headline(page, "1 tiling");
});

test("the calendar opens unsolved, and leaves open the date that is picked", async () => {
  const page = await openRegion("##", "I2", "Solutions");
  await openDialog(page, "Examples");
  await page.getByRole("button", { name: "A calendar" }).click();
  await tool(page).getByLabel("Month").selectOption("Oct");
  await tool(page).getByLabel("Day", { exact: true }).selectOption("6");
  await headline(page, "Tiling puzzle");
  assert.equal(await result(page), null);
  await press(page, "Edit or see answers");
  await press(page, "Solutions");
  await headline(page, "7 tilings");
  const { grid } = await result(page);
  assert.deepEqual([grid[1][3], grid[2][5]], [".", "."]);
});

test("Back returns from an example of the same tool", async () => {
  const page = await openRegion("## ##", "I2:any", "Solutions");
  await openDialog(page, "Examples");
  await page.getByRole("button", { name: "Pack a bag" }).click();
  await says(page, "No packing covers more");
  await page.goBack();
  await headline(page, "2 tilings");
});

test("an answer says which rule it holds for, and a puzzle says how many cells stay empty", async () => {
  const page = await openRegion("## ##", "I2", "Set");
  await tool(page).getByLabel("Pieces may").selectOption("asGiven");
  await press(page, "Solutions");
  await says(page, "The pieces are not turned or flipped.");
  await press(page, "Place them all and leave gaps");
  await press(page, "Play");
  await says(page, "2 cells to cover · 2 stay empty");
});
