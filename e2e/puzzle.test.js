import assert from "node:assert/strict";
import { test } from "node:test";
import { press, pressKeys } from "./support/actions.js";
import {
  CHAIN_PUZZLE,
  HINTED,
  TWO_PAIRS,
  assertStayPut,
  cellCenter,
  clickCell,
  paintedRows,
  resultOf,
  standing,
  waitForPosition,
} from "./support/board.js";
import {
  PHONE,
  assertAccessible,
  assertInView,
  buttonNamed,
  currentAddress,
  linkOf,
  useSite,
} from "./support/browser.js";
import { loadedFiles } from "./support/checks.js";
import { killNextWorker, retryAfterDeath, useTab } from "./support/tab.js";

const site = useSite();
const openTool = useTab(site);

/** Sets a puzzle that asks for a 2-chain, the way an author does. */
async function setPuzzle(board = "GGG.../RRR...", pairs = "BB RG") {
  const page = await openTool("Chains", board);
  await press(page, "Practice", "Set a puzzle");
  await pairsField(page).fill(pairs);
  await page.getByRole("combobox", { name: "Goal", exact: true }).selectOption("chain");
  await typeNumber(page, "2");
  await standing(page, /solution/);
  return page;
}

/** Opens a ready puzzle in the editor. */
async function editPuzzle() {
  const page = await openTool("Chains", TWO_PAIRS);
  await press(page, "Edit this puzzle");
  await standing(page, /solution/);
  return page;
}

async function playKeys(page, keys) {
  await page.locator(".pad").focus();
  await pressKeys(page, keys);
}

async function typeNumber(page, number) {
  await page.getByLabel("Number").fill(number);
  await page.getByLabel("Number").blur();
}

const pairsField = (page) => page.getByRole("textbox", { name: /^Pairs/ });
const solutionsOf = (page) => page.getByRole("button", { name: /^Play \d/ });

/** Asks for a hint for each of two pairs, and has `drop` follow it. */
async function followHints(page, drop) {
  for (const next of ["1 pair left", "Solved!"]) {
    await press(page, "Hint");
    await standing(page, /^Hint: \w+ in column \d/);
    await drop();
    await standing(page, next);
  }
}

test("a friend opens a puzzle, fails it, takes hints and solves it", async () => {
  const author = await setPuzzle();
  await assertAccessible(author);
  const page = await openTool("Chains", await currentAddress(author));
  await standing(page, "2 pairs left");
  assert.equal(await page.locator(".goal").textContent(), "Make a chain of exactly 2");
  assert.equal(await page.locator(".solutions, .steps").count(), 0);

  await playKeys(page, "ArrowRight ArrowDown");
  await standing(page, "1 pair left");
  await playKeys(page, "ArrowLeft ArrowLeft ArrowDown");
  await standing(page, "Out of pairs.");
  await assertAccessible(page);

  await press(page, "Retry the same queue");
  await followHints(page, () => page.keyboard.press("Space"));
});

test("out of pairs, a hint goes back to the move that went astray", async () => {
  const page = await site.playground(HINTED);
  await playKeys(page, "ArrowRight ArrowRight ArrowRight ArrowDown ArrowDown");
  await standing(page, "Out of pairs.");
  await press(page, "Hint");
  await standing(page, /^Hint: /);
  await page.keyboard.press("Space");
  await standing(page, "1 pair left");
});

test("a solved puzzle's address opens unsolved for a friend, and solved after a reload", async () => {
  const page = await site.playground(TWO_PAIRS);
  await followHints(page, () => press(page, "Drop"));
  await standing(await site.visit(await currentAddress(page)), "2 pairs left");
  await page.reload();
  await standing(page, "Solved!");
});

test("a hint's move is the one dropped, though the mouse crosses the board on its way", async () => {
  const page = await site.playground(HINTED);
  await followHints(page, async () => {
    const { x, y } = await cellCenter(page, 6, 5);
    await page.mouse.move(x, y, { steps: 5 });
    await press(page, "Drop");
  });
});

test("help describes the position in view, and can be taken back", async () => {
  const page = await site.playground(HINTED);
  await clickCell(page, 6, 9);
  await press(page, "Hint");
  await standing(page, "No solution from here");
  await press(page, "Back");
  await standing(page, "2 pairs left");

  await press(page, "Solution");
  await waitForPosition(page, "2 / 2");
  await press(page, "Back");
  await waitForPosition(page, "1 / 2");
});

test("a friend's puzzle leads to a game, whose end offers another beside the board", async () => {
  const page = await site.playground(CHAIN_PUZZLE, { ...PHONE, reducedMotion: "reduce" });
  await press(page, "New game");
  await pressKeys(page, "ArrowDown ".repeat(30));
  assert.equal((await resultOf(page)).goal ?? null, null);
  await assertInView(page, ".rail :text('New game')");
});

test("a Number of 0 is refused and a blank one put right, so that banner and fields agree", async () => {
  const page = await editPuzzle();
  await typeNumber(page, "0");
  await page.getByText("A goal of 0 sets no task here").waitFor();
  assert.equal(await page.getByLabel("Number").inputValue(), "2");
  assert.equal(await page.locator(".goal").textContent(), "Make a chain of exactly 2");
  await typeNumber(page, "");
  await page.getByRole("combobox", { name: "Compared" }).selectOption("at_least");
  assert.equal(await page.getByLabel("Number").inputValue(), "2");
  assert.equal(await page.locator(".goal").textContent(), "Make a chain of 2 or more");
});

test("the link takes the solution watched last, and watching another only offers it", async () => {
  const page = await editPuzzle();
  const solutions = solutionsOf(page);
  await solutions.nth(1).click();
  await page.getByLabel("Put my answer in the link").check();
  const answered = await linkOf(page);
  await solutions.nth(2).click();
  const moves = await solutions.nth(2).textContent();
  assert.equal(await linkOf(page), answered);
  await press(page, `Put ${moves} in the link instead`);
  await openTool("Chains", await linkOf(page));
  await press(page, "Solution");
  await standing(page, `Solution: ${moves}`);
});

test("on a phone a verdict moves no button, and Next leads on to more puzzles", async () => {
  const page = await site.playground(TWO_PAIRS, PHONE);
  const buttons = ["Hint", "Solution", "Back", "Drop"].map((name) => buttonNamed(page, name));
  await assertInView(page, ".thumb-pad");
  await assertStayPut(buttons, async () => {
    await playKeys(page, "ArrowRight ArrowDown ArrowLeft ArrowLeft ArrowDown");
    await standing(page, "Out of pairs.");
  });
  const next = buttonNamed(page, "Next puzzle");
  await assertStayPut(buttons, async () => {
    await buttonNamed(page, "Solution").tap();
    await next.waitFor();
  });
  await next.tap();
  await page.getByRole("combobox", { name: "Theme" }).waitFor();
});

test("the solver follows the author's edits, and plays a solution without storing it", async () => {
  const page = await setPuzzle("GGG.../RRR...", "RG");
  const address = await currentAddress(page);
  await solutionsOf(page).first().click();
  await page.locator(".counter", { hasText: "1 / 1" }).waitFor();
  assert.equal(await currentAddress(page), address);

  await pairsField(page).fill("BY");
  await standing(page, "No solution");
  await pairsField(page).fill("RG ".repeat(13));
  await page.getByText("the solver takes at most 12").waitFor();
});

test("the author chooses whether there are hints and an answer", async () => {
  const page = await editPuzzle();
  await page.getByLabel("Offer hints").uncheck();
  const bare = await currentAddress(page);
  await page.getByLabel("Put my answer in the link").check();
  const answered = await currentAddress(page);
  await pairsField(page).fill("BB YY");
  await page.getByText("no longer solves").waitFor();
  const stale = await currentAddress(page);

  for (const unhelped of [bare, stale]) {
    await openTool("Chains", unhelped);
    await standing(page, "2 pairs left");
    assert.equal(await page.getByRole("button", { name: /^(Hint|Solution)$/ }).count(), 0);
  }
  await openTool("Chains", answered);
  await press(page, "Solution");
  await standing(page, /^Solution: \d/);
  assert.equal(await buttonNamed(page, "Hint").count(), 0);
});

test("a worker that dies leaves the puzzle, and the hint and the solver are tried again", async () => {
  const page = await site.playground(TWO_PAIRS);
  await killNextWorker(page);
  await press(page, "Hint");
  await retryAfterDeath(page);
  await standing(page, /^Hint: /);
  await killNextWorker(page);
  await press(page, "Edit this puzzle");
  await retryAfterDeath(page);
  await standing(page, /\d+ solution/);
});

test("a long search shows its progress and can be cancelled", async () => {
  const page = await editPuzzle();
  await page.getByLabel("Number").fill("6");
  await pairsField(page).fill("RG BY GB YR RB GY RG BY GB YR RB GY");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Cancel");
  await buttonNamed(page, "Search again").waitFor();
});

test("an author picks pairs by their colours, on an empty board if the puzzle was another's", async () => {
  const page = await site.playground(TWO_PAIRS);
  await press(page, "Practice", "Set a puzzle");
  for (const color of ["Red", "Green", "Blue", "Blue", "Yellow", "Purple", "Red"]) {
    await press(page, `Add to the pairs: ${color}`);
  }
  await press(page, "Take out the pair: Blue, Blue");
  assert.deepEqual((await resultOf(page)).pairs, ["RG", "YP"]);
  assert.deepEqual(await paintedRows(page), []);
});

test("a puzzle of one's own does not start from the example, which pops by itself", async () => {
  const page = await site.playground();
  await press(page, "Practice", "Set a puzzle");
  assert.deepEqual(await paintedRows(page), []);
});

test("a widget plays a puzzle in its language, and loads the solver only for a hint", async () => {
  const page = await site.visit(`embed.html#${TWO_PAIRS}`, { locale: "ja-JP" });
  await page.getByText("2連鎖するべし").waitFor();
  assert.doesNotMatch(await loadedFiles(page), /\/search[_-]/);
  await press(page, "ヒント");
  await standing(page, /^ヒント：/);
  await assertAccessible(page);
});

test("a puzzle says where its nuisance falls, and that both of its goals need one move", async () => {
  const author = await setPuzzle("GGG.../RRR...", "BB (0,0,0,1,0,2) YY");
  await author.getByRole("combobox", { name: "Clear away" }).selectOption("all");
  const page = await openTool("Chains", await currentAddress(author));
  await page.getByText("After pair 1, nuisance falls: 1 in column 4, 2 in column 6.").waitFor();
  await page.getByText("and on that move leave no pieces").waitFor();
  await playKeys(page, "ArrowDown ArrowDown");
  await standing(page, "The two goals must be met on the same move.");
});

test("a finger scrolls the page from the board of a puzzle that has ended", async () => {
  const page = await site.playground(TWO_PAIRS);
  const touchAction = () =>
    page.locator(".pad").evaluate((pad) => getComputedStyle(pad).touchAction);
  await playKeys(page, "ArrowDown");
  const whilePlaying = await touchAction();
  await playKeys(page, "ArrowDown");
  await standing(page, /Solved|Out of pairs/);
  assert.notEqual(await touchAction(), whilePlaying);
  assert.match(await touchAction(), /pan-y|auto|manipulation/);
});
