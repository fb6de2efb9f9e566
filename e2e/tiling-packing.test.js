// Packing a bag, and getting a puzzle in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { paste } from "./support/actions.js";
import { buttonNamed, openDialog } from "./support/browser.js";
import { call } from "./support/functions.js";
import {
  headline,
  press,
  rectangle,
  result,
  says,
  tool,
  type,
  useTiling,
} from "./support/tiling.js";

const { openRegion } = useTiling();

async function leftOver(page) {
  await press(page, "Solutions");
  const tray = tool(page).getByRole("group", { name: "Left over" });
  await tray.waitFor();
  return tray.locator(".chip:not(.used)").evaluateAll((chips) => chips.map((it) => it.ariaLabel));
}

test("pasted items that may not turn are packed, and the rest are shown", async () => {
  const page = await openRegion(rectangle(3, 3), "I1", "Set");
  await press(page, "Sets", "Paste drawings…");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("combobox").selectOption("asGiven");
  await dialog.getByRole("textbox").fill("Shield x2\n##\n##\n\n###\n\n#\n#\n#\n#");
  await buttonNamed(dialog, "Use these pieces").click();
  await press(page, "Fit as much as possible");
  await headline(page, "7 of 9 cells");
  await says(page, "No packing covers more. 1 piece is too large");
  assert.equal(await page.title(), "Packing 3 × 3 · 7 of 9 cells · Popomino");
  assert.deepEqual(await leftOver(page), ["Shield", "1_1_1_1 · Too big"]);
  assert.equal((await result(page)).pieces.length, 2);
  assert.equal(await tool(page).getByLabel("Date").isVisible(), false);

  const options = { pieces: "##\n##\n\n###", turn: false, fit: true };
  const { covered, best, left: none } = await call(page, "tile", "3x3", options);
  assert.deepEqual([covered, best, none], [7, true, []]);
});

test("items keep their names and values, and the most value is packed", async () => {
  const page = await openRegion(rectangle(2, 2), "I1", "Set");
  assert.equal(await tool(page).getByLabel("Value", { exact: true }).count(), 0);
  await paste(page, "Armour = 40\n##\n##\n\nRing x2 = 5\n#");
  await says(page, "taken as the pieces");
  await press(page, "Set");
  await tool(page).getByLabel("Goal").selectOption("fit");
  await headline(page, "Value 40");
  await tool(page).getByRole("button", { name: "Ring × 2 · Value 5" }).click();
  await type(page, "Name", "<b>指輪</b>");
  await type(page, "Value", "1.5");
  await says(page, "is not a value");
  await type(page, "Value", "1,500");
  await headline(page, "Value 3,000");
  await says(page, "It covers 2 of 4 cells. No packing is worth more.");

  await page.reload();
  await headline(page, "Value 3,000");
  assert.deepEqual(await leftOver(page), ["Armour · Value 40"]);
  assert.equal((await result(page)).pieces[0].name, "<b>指輪</b>");

  const options = { pieces: 'O4=40 "Armour", I1=500 "Ring"', fit: true };
  const { value, best, left: names } = await call(page, "tile", "2x2", options);
  assert.deepEqual([value, best, names], [500, true, ["Armour"]]);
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
