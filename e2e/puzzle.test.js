import assert from "node:assert/strict";
import { test } from "node:test";
import { assertStayPut, paintedRows, resultOf, standing } from "./support/board.js";
import {
  PHONE,
  assertAccessible,
  assertInView,
  buttonNamed,
  currentAddress,
  linkOf,
  useSite,
} from "./support/browser.js";
import { killNextWorker, retryAfterDeath, useTab } from "./support/tab.js";

const site = useSite();
const openTool = useTab(site);

/** What `setPuzzle()` makes. */
const TWO_PAIRS = "1c6GE0870W0Q2C1G5000202lAkXt";

/** Sets a puzzle that asks for a 2-chain, the way an author does. */
async function setPuzzle(board = "GGG.../RRR...", pairs = "BB RG") {
  const page = await openTool("Chains", board);
  await buttonNamed(page, "Practice").click();
  await buttonNamed(page, "Set a puzzle").click();
  await page.getByRole("textbox", { name: /^Pairs/ }).fill(pairs);
  await page.getByRole("combobox", { name: "Goal", exact: true }).selectOption("chain");
  await page.getByLabel("Number").fill("2");
  await page.getByLabel("Number").blur();
  await standing(page, /solution/);
  return page;
}

/** Opens a ready puzzle in the editor. */
async function editPuzzle() {
  const page = await openTool("Chains", TWO_PAIRS);
  await buttonNamed(page, "Edit this puzzle").click();
  await standing(page, /solution/);
  return page;
}

async function press(page, ...keys) {
  await page.locator(".pad").focus();
  for (const key of keys) await page.keyboard.press(key);
}

test("a friend opens a puzzle, fails it, takes hints and solves it", async () => {
  const author = await setPuzzle();
  await assertAccessible(author);
  const page = await openTool("Chains", await currentAddress(author));
  await standing(page, "2 pairs left");
  assert.equal(await page.locator(".goal").textContent(), "Make a chain of exactly 2");
  assert.equal(await page.locator(".solutions, .steps").count(), 0);

  await press(page, "ArrowRight", "ArrowDown");
  await standing(page, "1 pair left");
  await press(page, "ArrowLeft", "ArrowLeft", "ArrowDown");
  await standing(page, "Out of pairs.");
  await assertAccessible(page);

  await buttonNamed(page, "Retry the same queue").click();
  for (const next of ["1 pair left", "Solved!"]) {
    await buttonNamed(page, "Hint").click();
    await standing(page, /^Hint: \w+ in column \d/);
    await page.keyboard.press("Space");
    await standing(page, next);
  }
});

test("out of pairs, a hint goes back to the move that went astray", async () => {
  const page = await openTool("Chains", "1cI700L737L3773A76hMnW0Q202G5000503Eus35");
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown");
  await standing(page, "Out of pairs.");
  await buttonNamed(page, "Hint").click();
  await standing(page, /^Hint: /);
  await page.keyboard.press("Space");
  await standing(page, "1 pair left");
});

test("a blank Number is put right, so that the banner and the fields agree", async () => {
  const page = await editPuzzle();
  await page.getByLabel("Number").fill("");
  await page.getByLabel("Number").blur();
  await page.getByRole("combobox", { name: "Compared" }).selectOption("at_least");
  assert.equal(await page.getByLabel("Number").inputValue(), "2");
  assert.equal(await page.locator(".goal").textContent(), "Make a chain of 2 or more");
});

test("a chain of 0 is refused as a goal", async () => {
  const page = await editPuzzle();
  await page.getByLabel("Number").fill("0");
  await page.getByLabel("Number").blur();
  await page.getByText("A goal of 0 sets no task here").waitFor();
  assert.equal(await page.getByLabel("Number").inputValue(), "2");
  assert.equal(await page.locator(".goal").textContent(), "Make a chain of exactly 2");
});

test("the link takes the solution watched last, and watching another only offers it", async () => {
  const page = await editPuzzle();
  const solutions = page.getByRole("button", { name: /^Play \d/ });
  await solutions.nth(1).click();
  await page.getByLabel("Put my answer in the link").check();
  const answered = await linkOf(page);
  await solutions.nth(2).click();
  const moves = await solutions.nth(2).textContent();
  assert.equal(await linkOf(page), answered);
  await buttonNamed(page, `Put ${moves} in the link instead`).click();
  await openTool("Chains", await linkOf(page));
  await buttonNamed(page, "Solution").click();
  await standing(page, `Solution: ${moves}`);
});

test("on a phone a verdict moves no button, and Next leads on to more puzzles", async () => {
  const page = await site.playground(TWO_PAIRS, PHONE);
  const buttons = ["Hint", "Solution", "Back", "Drop"].map((name) => buttonNamed(page, name));
  await assertInView(page, ".thumb-pad");
  await assertStayPut(buttons, async () => {
    await press(page, "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowDown");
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
  await page
    .getByRole("button", { name: /^Play \d/ })
    .first()
    .click();
  await page.locator(".counter", { hasText: "1 / 1" }).waitFor();
  assert.equal(await currentAddress(page), address);

  await page.getByRole("textbox", { name: /^Pairs/ }).fill("BY");
  await standing(page, "No solution");
  await page.getByRole("textbox", { name: /^Pairs/ }).fill("RG ".repeat(13));
  await page.getByText("the solver takes at most 12").waitFor();
});

test("the author chooses whether there are hints and an answer", async () => {
  const page = await editPuzzle();
  await page.getByLabel("Offer hints").uncheck();
  const bare = await currentAddress(page);
  await page.getByLabel("Put my answer in the link").check();
  const answered = await currentAddress(page);
  await page.getByRole("textbox", { name: /^Pairs/ }).fill("BB YY");
  await page.getByText("no longer solves").waitFor();
  const stale = await currentAddress(page);

  for (const unhelped of [bare, stale]) {
    await openTool("Chains", unhelped);
    await standing(page, "2 pairs left");
    assert.equal(await page.getByRole("button", { name: /^(Hint|Solution)$/ }).count(), 0);
  }
  await openTool("Chains", answered);
  await buttonNamed(page, "Solution").click();
  await standing(page, /^Solution: \d/);
  assert.equal(await buttonNamed(page, "Hint").count(), 0);
});

test("a worker that dies leaves the puzzle, and the hint and the solver are tried again", async () => {
  const page = await openTool("Chains", TWO_PAIRS);
  await killNextWorker(page);
  await buttonNamed(page, "Hint").click();
  await retryAfterDeath(page);
  await standing(page, /^Hint: /);
  await killNextWorker(page);
  await buttonNamed(page, "Edit this puzzle").click();
  await retryAfterDeath(page);
  await standing(page, /\d+ solution/);
});

test("a long search shows its progress and can be cancelled", async () => {
  const page = await editPuzzle();
  await page.getByLabel("Number").fill("6");
  await page.getByRole("textbox", { name: /^Pairs/ }).fill("RG BY GB YR RB GY RG BY GB YR RB GY");
  await page.getByRole("progressbar").waitFor();
  await buttonNamed(page, "Cancel").click();
  await buttonNamed(page, "Search again").waitFor();
});

test("an author picks pairs by their colours, on an empty board if the puzzle was another's", async () => {
  const page = await openTool("Chains", TWO_PAIRS);
  await buttonNamed(page, "Practice").click();
  await buttonNamed(page, "Set a puzzle").click();
  for (const color of ["Red", "Green", "Blue", "Blue", "Yellow", "Purple", "Red"]) {
    await buttonNamed(page, `Add to the pairs: ${color}`).click();
  }
  await buttonNamed(page, "Take out the pair: Blue, Blue").click();
  assert.deepEqual((await resultOf(page)).pairs, ["RG", "YP"]);
  assert.deepEqual(await paintedRows(page), []);
});

test("a widget plays a puzzle in its language, and loads the solver only for a hint", async () => {
  const page = await site.visit(`embed.html#${TWO_PAIRS}`, { locale: "ja-JP" });
  await page.getByText("2連鎖するべし").waitFor();
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.deepEqual(
    loaded.filter((name) => /\/search[_-]/.test(name)),
    [],
  );
  await buttonNamed(page, "ヒント").click();
  await standing(page, /^ヒント：/);
  await assertAccessible(page);
});

test("solve() rejects with a code", async () => {
  const page = await openTool();
  const codes = await page.evaluate(async () => {
    const { solve } = await import("./popomino.js");
    return Promise.all([solve("RR...."), solve(7)].map((work) => work.catch(({ code }) => code)));
  });
  assert.deepEqual(codes, ["puzzle-no-goal", "bad-argument"]);
});

test("a puzzle says where its nuisance falls, and that both of its goals need one move", async () => {
  const author = await setPuzzle("GGG.../RRR...", "BB (0,0,0,1,0,2) YY");
  await author.getByRole("combobox", { name: "Clear away" }).selectOption("all");
  const page = await openTool("Chains", await currentAddress(author));
  await page.getByText("After pair 1, nuisance falls: 1 in column 4, 2 in column 6.").waitFor();
  await page.getByText("and on that move leave no pieces").waitFor();
  await press(page, "ArrowDown", "ArrowDown");
  await standing(page, "The two goals must be met on the same move.");
});

test("a finger scrolls the page from the board of a puzzle that has ended", async () => {
  const page = await openTool("Chains", TWO_PAIRS);
  const touchAction = () =>
    page.locator(".pad").evaluate((pad) => getComputedStyle(pad).touchAction);
  await press(page, "ArrowDown");
  const whilePlaying = await touchAction();
  await press(page, "ArrowDown");
  await standing(page, /Solved|Out of pairs/);
  assert.notEqual(await touchAction(), whilePlaying);
  assert.match(await touchAction(), /pan-y|auto|manipulation/);
});
