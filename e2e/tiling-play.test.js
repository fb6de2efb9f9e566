// Making a tiling puzzle and playing it: what is said, what is sent, and where the focus goes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pressKeys } from "./support/actions.js";
import { buttonNamed, eventually, openDialog } from "./support/browser.js";
import {
  PUZZLE,
  board,
  cellsOf,
  chip,
  drag,
  hasFocus,
  headline,
  offers,
  press,
  rectangle,
  result,
  says,
  tool,
  type,
  useTiling,
} from "./support/tiling.js";

const { open, openRegion } = useTiling();

test("sharing from Solutions says that the answer goes along, and can leave it out", async () => {
  const page = await openRegion("### ###", "L3:2", "Solutions");
  await headline(page, "2 tilings");
  const answer = await result(page);
  await openDialog(page, "Share");
  const showsAnswer = page.getByRole("checkbox", { name: "Show the answer" });
  const link = () => page.locator(".snippet").inputValue();
  assert.ok(await showsAnswer.isChecked());
  const withAnswer = await link();
  await showsAnswer.uncheck();
  await eventually(async () => assert.notEqual(await link(), withAnswer));

  await open(await link());
  await headline(page, "Tiling puzzle");
  assert.equal(await result(page), null);
  await open(withAnswer);
  assert.deepEqual(await result(page), answer);
});

test("flipping stays on while a clue lies flipped, and says why", async () => {
  const page = await openRegion("##. .##", "S4", "Solutions");
  await headline(page, "1 tiling");
  await page.mouse.click(...(await cellsOf(tool(page), 3, 2))(0, 0));
  await press(page, "Set");
  const flips = tool(page).getByRole("combobox", { name: "Pieces may" });
  await flips.selectOption("turnOnly");
  await says(page, "A clue lies flipped over");
  assert.equal(await flips.inputValue(), "turnAndFlip");
  assert.equal((await result(page)).pieces.length, 1);
});

test("undoing a clue goes back to the tiling that it was picked from", async () => {
  const page = await openRegion("#### ####", "I2:any", "Solutions");
  for (const number of [2, 3]) {
    await press(page, "Next tiling");
    await says(page, `${number} / 5`);
  }
  const shown = await result(page);
  await page.mouse.click(...(await cellsOf(tool(page), 4, 2))(0, 0));
  await tool(page)
    .getByRole("heading", { name: /^[23] tilings$/ })
    .waitFor();
  await page.keyboard.press("Control+z");
  await says(page, "3 / 5");
  assert.deepEqual(await result(page), shown);
});

test("a piece tapped in the tray is laid by a tap in the middle of the board", async () => {
  const page = await openRegion(".#. ### .#.", "X5", "Play");
  await chip(page, "X5").click();
  await says(page, "5 cells to cover");
  await page.mouse.click(...(await cellsOf(tool(page), 3, 3))(1, 1));
  await headline(page, "Solved!");
  assert.ok(!(await offers(page, "Check")));
});

test("Check never speaks of a position while a piece hovers over it", async () => {
  const page = await openRegion("######", "I2:3", "Play");
  const playKeys = async (...keys) => {
    for (const key of keys) await board(page).press(key);
  };
  await chip(page, "I2").press("Enter");
  await playKeys("ArrowRight", "Space", "Space");
  await says(page, "holding I2");
  await press(page, "Check");
  await says(page, "This cannot be completed");

  await playKeys("Space", "ArrowLeft", "Space");
  await press(page, "Check");
  await says(page, "This can still be completed");
  await playKeys("n");
  await tool(page).getByText("This can still be completed").waitFor({ state: "hidden" });
});

test("without pieces there is no tiling, even where gaps are allowed", async () => {
  const page = await openRegion("## ##", "I2", "Set");
  await press(page, "Place them all and leave gaps");
  await press(page, "Sets", "Remove all pieces");
  await headline(page, "No tiling");
  assert.ok(!(await offers(page, "Place them all and leave gaps")));
  await press(page, "Play");
  await headline(page, "Tiling puzzle");
});

test("pieces are only said to be left over from a tiling that exists", async () => {
  const page = await openRegion("###", "I2:3", "Set");
  await headline(page, "No tiling");
  assert.equal(await tool(page).getByText("left over").filter({ visible: true }).count(), 0);
  await type(page, "Width", "4");
  await says(page, "Some pieces will be left over.");
});

test("a button that goes away hands the focus on", async () => {
  const page = await openRegion("####", "I2:2", "Solutions");
  const words = tool(page).locator(".words");
  await buttonNamed(tool(page), "Play it as a puzzle").press("Enter");
  assert.ok(await hasFocus(board(page)));
  await pressKeys(page, "n Enter");
  await buttonNamed(tool(page), "Start over").press("Enter");
  assert.ok(await hasFocus(words));

  await openRegion(rectangle(30, 30), "I2:any", "Solutions");
  await buttonNamed(tool(page), "Count them all").press("Enter");
  assert.ok(await hasFocus(words));
  await buttonNamed(tool(page), "Change the region or pieces").press("Enter");
  assert.ok(await hasFocus(board(page)));
});

test("the button that takes moves back stops at the set-up", async () => {
  const page = await openRegion("##", "I2:any", "Set");
  await type(page, "Width", "4");
  await press(page, "Play");
  await chip(page, "I2").press("Enter");
  await page.keyboard.press("Enter");
  await says(page, "2 cells to cover");
  const back = buttonNamed(tool(page), "Take back a move");
  for (const key of ["Enter", "Enter"]) await back.press(key);
  await says(page, "4 cells to cover");
});

test("capital letters do as small ones do", async () => {
  const page = await open(PUZZLE);
  await pressKeys(page, "N F Enter");
  await says(page, "4 cells to cover");
});

test("Ctrl+Z takes back a stroke of the piece being painted, and nothing of the region", async () => {
  const page = await openRegion("###", "I1", "Set");
  await press(page, "Paint…");
  const dialog = page.getByRole("dialog");
  assert.ok(await hasFocus(dialog.getByRole("application")));
  const cell = await cellsOf(dialog, 8, 8);
  await drag(page, cell(1, 1), cell(2, 1));
  await drag(page, cell(5, 5), cell(6, 5));
  await page.keyboard.press("Control+z");
  await press(page, "Add this piece");
  await chip(page, "I2").waitFor();
  await headline(page, "2 tilings");
});
