// A painted board, a game and a puzzle are one document: none may leak into another, and no change
// may be beyond Undo.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  THREE_CHAIN,
  cellCenter,
  paintedRows,
  standing,
  waitForPosition,
} from "./support/board.js";
import { buttonNamed, currentAddress, linkOf, openDialog, useSite } from "./support/browser.js";
import { useTab } from "./support/tab.js";

const site = useSite();
const openTool = useTab(site);

const TWO_PAIRS = "1c6GE0870W0Q2C1G5000202lAkXt";
const HINTED = "1cI700L737L3773A76hMnW0Q202G5000503Eus35";

const press = (page, name) => buttonNamed(page, name).click();
const headline = (page, text) => page.locator(".result .headline", { hasText: text }).waitFor();
const movesListed = (page) => page.getByRole("button", { name: /^Move \d/ });

async function clickCell(page, column, row, options) {
  const { x, y } = await cellCenter(page, column, row);
  await page.mouse.click(x, y, options);
}

async function dropIn(page, ...columns) {
  for (const column of columns) await clickCell(page, column, 9);
}

async function useText(page, text) {
  await page.getByText("paste or copy the board").click();
  await page.getByLabel("Source text").fill(text);
  await press(page, "Use this text");
}

async function setCaption(page, caption) {
  await openDialog(page, "Share");
  await page.getByLabel("Caption").fill(caption);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
}

test("a board painted after a puzzle pops, also after a reload", async () => {
  const page = await site.playground(TWO_PAIRS);
  await press(page, "Paint");
  await page.getByText("This board is the start of a puzzle.").waitFor();
  await press(page, "Clear");
  for (const column of [1, 2, 3, 4]) await clickCell(page, column, 1);
  await headline(page, "1-chain");
  await currentAddress(page);
  await page.reload();
  await headline(page, "1-chain");
});

test("the trigger that is offered for another site's puzzle fires", async () => {
  const page = await openTool(
    "Chains",
    "https://ishikawapuyo.net/simu/pn.html?2sE2sE1jB9jB_c1__u05",
  );
  await press(page, "Paint");
  await press(page, "Show it, though it may be the answer");
  await page.locator(".triggers li", { hasText: "5-chain" }).getByRole("button").first().click();
  await headline(page, "5-chain");
});

test("Paint answers for the board alone, and says that a game follows", async () => {
  const page = await openTool("Chains", "https://ishikawapuyo.net/simu/ps.html?_0000");
  await headline(page, "A game of 2 moves");
  await press(page, "Paint");
  await page.getByText("A game of 2 moves follows this board.").waitFor();
  await headline(page, "No chain");
  await useText(page, "G...../RGGG../RRR...");
  await headline(page, "2-chain");
});

test("a game begun on the opening example starts empty, and its headline is the move's in view", async () => {
  const page = await site.playground();
  await press(page, "Play");
  await page.getByText("128 pairs").click();
  await page.getByLabel("Pairs such as").fill("RR RR");
  await page.evaluate(() => scrollTo(0, 0));
  await dropIn(page, 1, 2);
  await headline(page, "1-chain");
  assert.deepEqual(await paintedRows(page), []);
  await page.getByRole("button", { name: /^Move 1:/ }).click();
  await headline(page, "Move 1");
});

test("a look at Play, in any language, leaves no queue, and Retry leaves no moves", async () => {
  const page = await site.playground(THREE_CHAIN);
  await press(page, "Play");
  await page.keyboard.press("Control+z");
  await page.getByText("128 pairs").waitFor();
  const tool = page.locator("popomino-chain");
  for (const language of ["ja", "en"]) {
    await tool.evaluate(
      (element, lang) => (element.setAttribute("lang", lang), element.ready),
      language,
    );
  }
  await press(page, "Paint");
  assert.equal(await linkOf(page), THREE_CHAIN);

  await press(page, "Play");
  await dropIn(page, 1, 2, 3);
  await page.getByText("Edit the game").click();
  await press(page, "Retry the same queue");
  await page.keyboard.press("Space");
  assert.equal(await movesListed(page).count(), 1, "Space drops, and is not Retry again");
  await press(page, "Retry the same queue");
  await press(page, "Paint");
  await press(page, "Play");
  assert.equal(await movesListed(page).count(), 0);
});

test("a goal can be set after a move", async () => {
  const page = await openTool("Chains", "RRR...");
  await press(page, "Play");
  await dropIn(page, 6);
  await press(page, "Practice");
  await press(page, "Set a puzzle");
  await page.getByRole("combobox", { name: "Goal", exact: true }).selectOption("chain");
  await standing(page, /solution/);
});

for (const [tool, change] of [
  ["Chains", (page) => press(page, "Clear")],
  ["Shapes", (page) => press(page, "Free")],
  ["Tiling", (page) => press(page, "Play it as a puzzle")],
]) {
  test(`in ${tool}, a caption is one more step of Undo`, async () => {
    const page = await openTool(tool);
    const links = [await linkOf(page)];
    await change(page);
    links.push(await linkOf(page));
    await setCaption(page, "Look at this");
    links.push(await linkOf(page));
    assert.equal(new Set(links).size, 3);
    for (const expected of [links[1], links[0]]) {
      await page.keyboard.press("Control+z");
      assert.equal(await linkOf(page), expected);
    }
  });
}

test("a paste is undone", async () => {
  const page = await openTool("Chains", THREE_CHAIN);
  await page.evaluate(() => navigator.clipboard.writeText("gg"));
  await page.getByRole("application").focus();
  await page.keyboard.press("Control+v");
  await headline(page, "No chain");
  await page.keyboard.press("Control+z");
  assert.equal(await linkOf(page), THREE_CHAIN);
});

test("a solved puzzle's address opens unsolved for a friend, and solved after a reload", async () => {
  const page = await site.playground(TWO_PAIRS);
  for (const next of ["1 pair left", "Solved!"]) {
    await press(page, "Hint");
    await standing(page, /^Hint:/);
    await press(page, "Drop");
    await standing(page, next);
  }
  await standing(await site.visit(await currentAddress(page)), "2 pairs left");
  await page.reload();
  await standing(page, "Solved!");
});

test("erasing at a later step erases the piece that is seen there", async () => {
  const page = await openTool("Chains", THREE_CHAIN);
  await press(page, "Step forward");
  await page.getByText("Row 1: empty, Red, Red, Red, Blue").waitFor({ state: "attached" });
  await clickCell(page, 5, 1, { button: "right" });
  await page.getByText("You are painting on from this step").waitFor();
  const rows = await paintedRows(page);
  assert.equal(rows.at(-1)[4], ".");
  assert.ok(!rows.join("").includes("G"), "the first step has popped");
  await page.keyboard.press("Control+z");
  assert.equal(await linkOf(page), THREE_CHAIN);
});

test("a board from text does not inherit the caption", async () => {
  const page = await openTool("Chains", THREE_CHAIN);
  await setCaption(page, "Three steps");
  await page.getByText("Three steps").waitFor();
  await useText(page, "RRRR..");
  await headline(page, "1-chain");
  assert.equal(await page.getByText("Three steps").count(), 0);
});

test("the Queue card shows the queue in the document, after Undo and for a friend", async () => {
  const page = await openTool("Chains", "R.....");
  await press(page, "Play");
  await page.getByText("128 pairs").click();
  const pattern = (scope) => scope.getByLabel("eSports pattern");
  await page.getByRole("combobox", { name: "Colours" }).selectOption("5");
  for (const number of ["9690", "7"]) {
    await pattern(page).fill(number);
    await pattern(page).blur();
  }
  await page.keyboard.press("Control+z");
  assert.equal(await pattern(page).inputValue(), "9690");

  const friend = await site.visit(await currentAddress(page));
  await friend.getByText("128 pairs").click();
  assert.equal(await friend.getByRole("combobox", { name: "Colours" }).inputValue(), "5");
});

test("a hint's move is the one dropped, though the mouse crosses the board on its way", async () => {
  const page = await openTool("Chains", HINTED);
  for (const next of ["1 pair left", "Solved!"]) {
    await press(page, "Hint");
    await standing(page, /^Hint:/);
    const { x, y } = await cellCenter(page, 6, 5);
    await page.mouse.move(x, y, { steps: 5 });
    await press(page, "Drop");
    await standing(page, next);
  }
});

test("help describes the position in view, and can be taken back", async () => {
  const page = await openTool("Chains", HINTED);
  await dropIn(page, 6);
  await press(page, "Hint");
  await standing(page, "No solution from here");
  await press(page, "Back");
  await standing(page, "2 pairs left");

  await press(page, "Solution");
  await waitForPosition(page, "2 / 2");
  await press(page, "Back");
  await waitForPosition(page, "1 / 2");
});
