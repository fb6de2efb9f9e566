import assert from "node:assert/strict";
import { test } from "node:test";
import { pressKeys } from "./support/actions.js";
import {
  PHONE,
  PHONE_ON_ITS_SIDE,
  assertAccessible,
  assertInView,
  buttonNamed,
  currentAddress,
} from "./support/browser.js";
import { killNextWorker, retryAfterDeath } from "./support/tab.js";
import {
  PUZZLE,
  board,
  cellsOf,
  centerOf,
  chip,
  drag,
  headline,
  offers,
  press,
  pressPrint,
  printedHeadings,
  rectangle,
  result,
  says,
  swipe,
  tool,
  type,
  typeRegion,
  useTiling,
} from "./support/tiling.js";

const { site, open, openRegion } = useTiling();

/** T tetrominoes do not tile 46 × 44, and no colouring or search shows that. */
async function startEndlessSearch() {
  const page = await openRegion("###\n.#.", "T4:any", "Set");
  await typeRegion(page, `${"#".repeat(46)}\n`.repeat(44));
  await press(page, "Keep searching");
  return page;
}

test("a region is painted, solved, shared and completed by dragging", async () => {
  const page = await open();
  await headline(page, "9,356 tilings");
  await assertAccessible(page);
  await press(page, "Set");
  await press(page, "Clear");
  await says(page, "The region has no cells.");
  let cell = await cellsOf(tool(page), 10, 6);
  await drag(page, cell(2, 2), cell(4, 2));
  await drag(page, cell(2, 3), cell(4, 3));
  await press(page, "Sets", "Dominoes, any number");
  await headline(page, "3 tilings");
  await says(page, "2 up to the region's symmetry");

  await press(page, "Solutions");
  const seen = new Set();
  for (const number of [1, 2, 3]) {
    await says(page, `${number} / 3`);
    seen.add((await result(page)).grid.join());
    if (number < 3) await press(page, "Next tiling");
  }
  assert.equal(seen.size, 3);

  await press(page, "Play it as a puzzle");
  const friend = await open(await currentAddress(page));
  await says(friend, "6 cells to cover");
  assert.equal(await result(friend), null);
  cell = await cellsOf(tool(friend), 10, 6);
  const domino = await centerOf(chip(friend, "I2"));
  await drag(friend, domino, cell(2, 2));
  await drag(friend, domino, cell(2, 3));
  await drag(friend, domino, cell(4, 2), "r");
  await headline(friend, "Solved!");
  assert.equal((await result(friend)).pieces.length, 3);
});

test("a reload keeps the tiling that was stepped to, even while the address lags behind", async () => {
  const page = await openRegion("######## ########", "I2:any", "Solutions");
  await press(page, "Next tiling");
  await says(page, "2 / 34");
  // More steps at once than the address may follow.
  await buttonNamed(tool(page), "Next tiling").evaluate((next) => {
    for (let steps = 0; steps < 28; steps++) next.click();
  });
  const shown = await result(page);
  await page.reload();
  await says(page, "30 / 34");
  assert.deepEqual(await result(page), shown);
});

test("the gallery goes to any number, and the tiling that was shown keeps its own", async () => {
  const page = await openRegion(rectangle(64, 4), "I2:any", "Solutions");
  const first = await says(page, "up to the region's symmetry").then(() => result(page));
  await tool(page).getByText("All tilings").click();
  await press(page, "Tiling 12");
  await assertAccessible(page);
  await type(page, "Go to tiling number", "10,000,000,000,000,000,001");
  await press(page, "Tiling 10,000,000,000,000,000,002");
  const far = await result(page);
  await press(page, "Random");
  assert.notDeepEqual(await result(page), far);
  await type(page, "Go to tiling number", "1");
  assert.deepEqual(await result(page), first);
});

test("a colouring says why a large region has no tiling, in its colours and in Play too", async () => {
  const page = await openRegion(rectangle(34, 34), "I4:any", "Solutions");
  await says(page, "289 pieces need 289 yellow cells, but there are only 288");
  await says(page, "1 for yellow and 0 for grey: 00010001");
  await press(page, "Play");
  await says(page, "Drag a piece in");
  await says(page, "there are only 288");
});

test("a puzzle is played by keyboard, with Check", async () => {
  const page = await openRegion("####", "I2:2", "Play");
  await chip(page, "I2").press("Enter");
  await pressKeys(page, "ArrowRight");
  await says(page, "Row 1, column 2 · open · holding I2, which fits here");
  await pressKeys(page, "Space");
  await buttonNamed(tool(page), "Check").press("Enter");
  await says(page, "This cannot be completed");
  await assertAccessible(page);
  await board(page).focus();
  await pressKeys(page, "Space ArrowLeft Space");
  await press(page, "Check");
  await says(page, "This can still be completed");
  await pressKeys(page, "n ArrowRight ArrowRight Enter");
  await headline(page, "Solved!");
});

test("a pupil on a phone sees no way to the answer by chance, and taps and drags", async () => {
  const page = await site.playground(PUZZLE, PHONE);
  assert.ok(!(await offers(page, "Solutions")));
  const cell = await cellsOf(tool(page), 5, 2);
  await chip(page, "S4").tap();
  await buttonNamed(tool(page), "Flip").tap();
  await page.touchscreen.tap(...cell(1, 0));
  await tool(page).locator(".brief").getByText("4 cells to cover").waitFor();

  await swipe(page, await centerOf(chip(page, "I2")), cell(3, 0));
  await swipe(page, cell(3, 0), cell(3, 1));
  await swipe(page, await centerOf(chip(page, "I2")), cell(3, 0));
  await headline(page, "Solved!");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.setViewportSize(PHONE_ON_ITS_SIDE);
  await assertInView(page, ".board", ".play .tray");
  await press(page, "Edit or see answers");
  await buttonNamed(tool(page), "Solutions").waitFor();
  await headline(page, "Solved!");
});

test("clues narrow the count, and a puzzle prints with its answer last, for its author", async () => {
  const page = await openRegion("### ###", "L3:2", "Solutions");
  await headline(page, "2 tilings");
  await page.mouse.click(...(await cellsOf(tool(page), 3, 2))(0, 0));
  await headline(page, "1 tiling");
  await tool(page).locator("summary", { hasText: "Puzzle" }).click();
  await tool(page).getByLabel("Let players check").uncheck();
  await press(page, "Play it as a puzzle");
  await says(page, "3 cells to cover");
  assert.ok(!(await offers(page, "Check")));

  await pressPrint(page);
  assert.deepEqual(await printedHeadings(page), ["Tiling puzzle", "Answer"]);

  await open(await currentAddress(page));
  assert.deepEqual(await printedHeadings(page), ["Tiling puzzle"]);
});

test("pieces come from the gallery and the brush, and too few may leave gaps", async () => {
  const page = await openRegion("### ### ###", "I1", "Set");
  await press(page, "Gallery…");
  await page.getByRole("dialog").getByRole("button", { name: "O4" }).click();
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await press(page, "Paint…");
  await press(page, "Add this piece");
  await says(page, "all joined edge to edge");
  const cell = await cellsOf(page.getByRole("dialog"), 8, 8);
  await drag(page, cell(2, 2), cell(4, 2));
  await press(page, "Add this piece");
  await says(page, "The region has 9 cells, but the pieces have only 8.");
  await press(page, "Place them all and leave gaps");
  await headline(page, "16 tilings");
  await assertAccessible(page);
});

test("refused input names its fault and changes nothing", async () => {
  const page = await openRegion("## ##", "I2:any", "Set");
  const before = await currentAddress(page);
  await type(page, "Width", "65");
  await says(page, "from 1 to 64");
  await type(page, "Copies of each", "0");
  await says(page, "is not a count of pieces");
  assert.equal(await currentAddress(page), before);

  await typeRegion(page, ".###\n####\n####\n###.");
  await says(page, "checkerboard");
});

test("a search that is stopped is not called impossible", async () => {
  const page = await startEndlessSearch();
  await press(page, "Cancel");
  await headline(page, "Search stopped");
  await says(page, "There may still be a tiling.");
});

test("a slow search gives way to the answer of a later edit", async () => {
  const page = await startEndlessSearch();
  await headline(page, "Searching…");
  await page.keyboard.press("Control+Z");
  await headline(page, "1 tiling");
  assert.equal(await tool(page).getByRole("progressbar").count(), 0);
});

test("a worker that dies leaves the region, and the search and the check are tried again", async () => {
  const page = await openRegion("### ###", "I2:any", "Set");
  await headline(page, "3 tilings");
  await killNextWorker(page);
  await type(page, "Width", "4");
  await headline(page, "Search stopped");
  await retryAfterDeath(page);
  await headline(page, "5 tilings");

  await press(page, "Play");
  await killNextWorker(page);
  await press(page, "Check");
  await retryAfterDeath(page);
  await says(page, "This can still be completed");
});

test("an embed only shows until the reader asks to try it", async () => {
  const page = await site.visit(`embed.html#${PUZZLE}`);
  await page.getByRole("img", { name: "Tiling board" }).waitFor();
  await buttonNamed(page, "Try it yourself").click();
  await page.getByRole("application", { name: "Tiling board" }).waitFor();
});

test("tile() gives the command's JSON, and refuses by code", async () => {
  const page = await openRegion("##", "I2", "Set");
  const answers = await page.evaluate(async () => {
    const { tile, tilings } = await import("./popomino.js");
    const codeOf = (promise) => promise.catch((error) => error.code);
    const endless = ("#".repeat(40) + "\n").repeat(40);
    const signal = AbortSignal.timeout(50);
    return [
      await tile("###\n.#.", { pieces: "T4" }).then(({ tiling }) => tiling.grid),
      await tile("####\n".repeat(4), { pieces: "I2:any", count: true }),
      await tile("##.\n.##", { pieces: "S4", flip: false }).then(({ reason }) => reason.code),
      (await Array.fromAsync(tilings("4x4", { pieces: "I2:any", distinct: true }))).length,
      await codeOf(tile("##", { pieces: "Q2" })),
      await codeOf(tile("##")),
      await codeOf(tile(7, { pieces: "I2" })),
      await tile(endless, { pieces: "I2:any", count: true, signal }).catch((error) => error.name),
    ];
  });
  assert.deepEqual(answers, [
    ["TTT", ".T."],
    { tilings: "36", distinct: "9" },
    "tiling-piece",
    9,
    "piece-unknown",
    "pieces-missing",
    "bad-argument",
    "TimeoutError",
  ]);
});
