// A painted board, a game and a puzzle are one document: none may leak into another, and no change
// may be beyond Undo.

import assert from "node:assert/strict";
import { test } from "node:test";
import { closeDialog, press } from "./support/actions.js";
import {
  THREE_CHAIN,
  TWO_PAIRS,
  clickCell,
  movesListed,
  paintedRows,
  standing,
} from "./support/board.js";
import {
  buttonNamed,
  currentAddress,
  linkOf,
  openDialog,
  pressInHeader,
  toolInView,
  useSite,
} from "./support/browser.js";
import { becomes } from "./support/checks.js";
import { useTab } from "./support/tab.js";

const site = useSite();
const openTool = useTab(site);

const headline = (page, text) => page.locator(".result .headline", { hasText: text }).waitFor();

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
  await closeDialog(page);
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
  await page.getByText("Your moves will be listed here.").waitFor();
  await page.keyboard.press("Control+z");
  await page.getByText("128 pairs").waitFor();
  for (const language of ["ja", "en"]) {
    await toolInView(page).evaluate((tool, lang) => Object.assign(tool, { lang }).ready, language);
  }
  await press(page, "Paint");
  assert.ok(await buttonNamed(page, "Redo").isDisabled());
  assert.equal(await linkOf(page), THREE_CHAIN);

  await press(page, "Play");
  await dropIn(page, 1, 2, 3);
  await page.getByText("Edit the game").click();
  await press(page, "Retry the same queue");
  await page.keyboard.press("Space");
  assert.equal(await movesListed(page), 1, "Space drops, and is not Retry again");
  await press(page, "Retry the same queue", "Paint", "Play");
  assert.equal(await movesListed(page), 0);
});

test("a goal can be set after a move", async () => {
  const page = await openTool("Chains", "RRR...");
  await press(page, "Play");
  await dropIn(page, 6);
  await press(page, "Practice", "Set a puzzle");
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

test("erasing at a later step erases the piece that is seen there", async () => {
  const page = await site.playground(THREE_CHAIN);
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
  const page = await site.playground(THREE_CHAIN);
  await setCaption(page, "Three steps");
  await page.getByText("Three steps").waitFor();
  await useText(page, "RRRR..");
  await headline(page, "1-chain");
  assert.equal(await page.getByText("Three steps").count(), 0);
});

test("a draft of source text outlasts a change of language, and says when it is outdated", async () => {
  const page = await site.playground(THREE_CHAIN);
  await page.getByText("paste or copy the board").click();
  await becomes(() => page.getByLabel("Source text").inputValue(), /GGGRB/);
  await page.getByLabel("Source text").fill("GGGG..");
  await page.getByRole("application").press("p");
  await page.getByText("other edits since you began").waitFor();
  await pressInHeader(page, "日本語");
  assert.equal(await page.getByLabel("ソーステキスト").inputValue(), "GGGG..");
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
