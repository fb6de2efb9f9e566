// A tiling puzzle on paper, from our button and from the browser's own Print.

import assert from "node:assert/strict";
import { test } from "node:test";
import { currentAddress, eventually, openDialog } from "./support/browser.js";
import {
  headline,
  press,
  pressPrint,
  printedHeadings,
  says,
  tool,
  type,
  useTiling,
} from "./support/tiling.js";

const { open, openRegion } = useTiling();

async function printedTask(page) {
  await printedHeadings(page);
  return page.locator(".printout p").textContent();
}

/** How many there are to cut out of each of the five tetrominoes, which are known by colour. */
async function printedCopies(page) {
  await printedHeadings(page);
  const colors = ["#f2555a", "#3fbf7f", "#4c8df6", "#f7c33f", "#b277f0"];
  return Promise.all(colors.map((color) => page.locator(`.printout [fill="${color}"]`).count()));
}

test("a pupil's print of pieces in any number has enough of them, and no answer", async () => {
  const page = await openRegion("##... ###.. .###. ..### ...#.", "free4:any", "Solutions");
  await press(page, "Play it as a puzzle");
  await open(await currentAddress(page));
  assert.deepEqual(await printedCopies(page), [3, 3, 3, 3, 3]);

  await pressPrint(page);
  const copies = await printedCopies(page);
  assert.ok(Math.min(...copies) === 1 && Math.max(...copies) > 1, `${copies} follow the answer`);
  assert.ok(!(await printedHeadings(page)).includes("Answer"));
});

test("a puzzle with no tiling says so on its sheet, and in Share", async () => {
  const page = await openRegion(".### #### #### ###.", "I2:any", "Play");
  assert.match(await printedTask(page), /has no solution/);
  const dialog = await openDialog(page, "Share");
  await dialog.getByText("This puzzle has no solution").waitFor();
});

test("the sheet asks for all the pieces only if they can all go in", async () => {
  const page = await openRegion("## ##", "I2", "Set");
  await press(page, "Place them all and leave gaps");
  await headline(page, "4 tilings");
  assert.match(await printedTask(page), /fit them all/);
  await type(page, "Copies of each", "4");
  await headline(page, "No tiling");
  assert.match(await printedTask(page), /has no solution/);
  await tool(page).getByLabel("Goal").selectOption("cover");
  await headline(page, "2 tilings");
  assert.match(await printedTask(page), /cover the region.*left over/);
});

test("an author's print has the answer after a reload in Play", async () => {
  const page = await openRegion("### ###", "L3:2", "Solutions");
  await press(page, "Play it as a puzzle");
  await currentAddress(page);
  await page.reload();
  await says(page, "6 cells to cover");
  await eventually(async () => assert.equal((await printedHeadings(page)).at(-1), "Answer"));
});

test("a caption is printed on the lines that it was written on", async () => {
  const page = await openRegion("### ###", "L3:2", "Solutions");
  await openDialog(page, "Share");
  await page.getByLabel("Caption").fill("Class 4\nName:");
  await page.keyboard.press("Escape");
  await says(page, "Class 4");
  await printedHeadings(page);
  await page.emulateMedia({ media: "print" });
  const heading = await page.locator(".printout h2").first().innerText();
  await page.emulateMedia({ media: null });
  assert.equal(heading, "Class 4\nName:");
});
