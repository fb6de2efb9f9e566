// A game's list of moves, with its variations and notes, for its author and for a reader.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, pressKeys } from "./support/actions.js";
import { results, useBlog } from "./support/blog.js";
import {
  assertStayPut,
  clickCell,
  longGame,
  movesListed,
  resultOf,
  showChain,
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

const site = useSite();
const blog = useBlog(site);

/** Four moves with notes, cropped. It opens at the second, which has two variations. */
const ANNOTATED =
  "1c0Q8P1V1hHP8k0r0V7120011DNr300Ji1K54J069IJKc06C1Kb1r1ji19I55EJ0FE0KFGbi0Ai0y2i10i1D55Gi0yi0l2i100K850K89I403FCLDE06I5506FI0K850I54J0K81K069I50K8503819E0C1K5I0FEb3Gi18FLI0I54J0GFGb4Li1NGI978K01CJF0NFIBJb5Bi1MFF0K1CCbA123Uo5S0";
/** The same main line, bare. */
const BARE = "1c0Q8P1V1hHP8k0r00GalTk";

const chain = (link) => `<popomino-chain link="${link}"></popomino-chain>`;

/** Columns 1 2 3, with the variations 1 4 5 and 6. */
const BRANCHED = "1c0Q6Q0c4P8V712CG01K3AOYCN";

const move = (page, number, column) =>
  page.getByRole("button", { name: new RegExp(`^Move ${number}: .* column ${column}$`) });
const mainLine = async (page) => (await resultOf(page)).moves.join(" ");

test("a tap on a friend's game starts a variation, which travels in the link", async () => {
  const page = await site.playground(BRANCHED);
  await waitForPosition(page, "0 / 3");
  await clickCell(page, 3, 9);
  assert.equal(await move(page, 1, 3).getAttribute("aria-current"), "true");
  await assertAccessible(page);

  const friend = await site.visit(await currentAddress(page));
  await move(friend, 1, 3).waitFor();
  assert.equal(await movesListed(friend), 7);
  assert.equal(await mainLine(friend), "1N 2N 3N");
});

test("pressing a move goes there, and changes nothing", async () => {
  const page = await site.playground(BRANCHED);
  await move(page, 2, 4).click();
  await waitForPosition(page, "2 / 3");
  await press(page, "Start");
  await waitForPosition(page, "0 / 3");
  assert.equal(await linkOf(page), BRANCHED);
});

test("a variation is promoted or deleted, each in one step of Undo", async () => {
  const page = await site.playground(BRANCHED);
  await move(page, 2, 4).click();
  await page.getByText("Edit the game").click();
  await press(page, "Make main line");
  assert.equal(await mainLine(page), "1N 4N 5N");
  assert.equal(await movesListed(page), 6);

  await buttonNamed(page, "Delete from here").dblclick();
  assert.equal(await mainLine(page), "1N 2N 3N");
  assert.equal(await movesListed(page), 4);

  await pressKeys(page, "Control+z Control+z");
  assert.equal(await linkOf(page), BRANCHED);
});

test("a reader steps through notes and a variation, and the widget keeps its height", async () => {
  const page = await blog.post(chain(ANNOTATED), PHONE);
  const widget = page.locator("popomino-chain");
  await page.getByText("<b>Keep</b> the third column").waitFor();
  const [{ height }, result] = [await widget.boundingBox(), await results(page)];
  await assertAccessible(page);
  const steps = [
    ["Upright also works.", "Upright also works."],
    ["Next", "Too tall."],
    ["Return to the main line", "Greens on top."],
    ["Back", "Reds first, flat."],
  ];
  for (const [name, note] of steps) {
    await press(page, name);
    await page.locator(".note", { hasText: note }).waitFor();
    assert.equal((await widget.boundingBox()).height, height, name);
  }
  for (let move = 2; move <= 4; move++) await page.keyboard.press("ArrowRight");
  await page.getByText("Four reds pop.").waitFor();
  assert.equal(await buttonNamed(page, "Next").getAttribute("aria-disabled"), "true");
  assert.deepEqual(await results(page), result);
});

test("a note is in the link as it is typed, and is one step of Undo", async () => {
  const page = await site.playground(BARE);
  await page.getByRole("button", { name: /^Move 2/ }).click();
  await page.getByLabel("Add a note to move 2").pressSequentially("x z u");
  const noted = await linkOf(page);
  await page.getByText("Edit the game").click();
  await page.getByLabel("Open the link at this move").check();
  const friend = await site.playground(await linkOf(page));
  await waitForPosition(friend, "2 / 4");
  assert.equal(await friend.getByLabel("Add a note to move 2").inputValue(), "x z u");

  await page.getByRole("button", { name: /^Move 3/ }).click();
  assert.equal(await page.getByLabel("Add a note to move 3").inputValue(), "");
  await page.keyboard.press("Control+z");
  assert.equal(await linkOf(page), noted);
  await page.keyboard.press("Control+z");
  assert.equal(await linkOf(page), BARE);
});

/** Waits for nothing to hide the middle of an element: no fold, and no box that scrolls. */
async function assertUncovered(locator) {
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
  };
  await locator.page().waitForFunction(isOnTop, await locator.elementHandle());
}

test("on a phone, a game's notes and variations are in view while stepping", async () => {
  const page = await site.playground(ANNOTATED, PHONE);
  await assertInView(page, ".board", ".rail", ".move-rows");
  await assertUncovered(page.getByRole("button", { name: /Too tall/ }));
  await assertAccessible(page);
  await assertStayPut([page.locator(".rail")], async () => {
    await buttonNamed(page, "Back").tap();
    assert.equal(await page.locator(".note-box").inputValue(), "Reds first, flat.");
    await assertInView(page, ".note-box");
    await buttonNamed(page, "Forward").tap();
  });
  for (const name of [/Upright also works/, /Too tall/]) {
    await assertUncovered(page.getByRole("button", { name }));
  }
  await assertStayPut([buttonNamed(page, "Moves")], () => buttonNamed(page, "Moves").tap());
  await assertInView(page, ".board", ".thumb-pad");
});

test("on a lesson's page, long words hide no control", async () => {
  const caption = `caption: ${"Many words go here. ".repeat(22).trim()}`;
  const pages = [
    [
      "queue: RG\nmoves: 3N {Start here.} (1N {Upright also works.}) (2N {Too tall.})\nat: 1",
      /Upright also works|Too tall/,
    ],
    ["queue: RR\ngoal: clear all", /^(Hint|Solution|Drop|Take back a move)$/],
  ];
  for (const [source, name] of pages) {
    const text = `${source}\n${caption}\n---\nqueue: RR`;
    const page = await blog.post(`<popomino-lesson>${text}</popomino-lesson>`, PHONE);
    await page.getByRole("button", { name }).first().waitFor();
    await page.locator("popomino-lesson").evaluate((lesson) => lesson.scrollIntoView(false));
    for (const button of await page.getByRole("button", { name }).all()) {
      await assertUncovered(button);
    }
    assert.ok((await page.locator(".board").first().boundingBox()).height > 150);
    await assertAccessible(page, { runOnly: ["scrollable-region-focusable"] });
  }
});

test("a key in a note touches neither the move list nor the address, which follow at a pause", async () => {
  const page = await site.playground();
  await showChain(page, longGame(2000));
  const box = page.locator(".note-box");
  await box.press("a");
  const before = await currentAddress(page);
  const work = await box.evaluate(async (box) => {
    const changes = new MutationObserver(() => (touched += 1));
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    let touched = 0;
    changes.observe(box.closest(".full"), everything);
    box.getRootNode().host.addEventListener("change", () => (touched += 1));
    window.firstMove = box.getRootNode().querySelector(".move-rows button + button");
    for (const letter of "bcdefgh") {
      box.value += letter;
      box.dispatchEvent(new Event("input"));
      await Promise.resolve();
    }
    return touched;
  });
  assert.equal(work, 0);
  await page.locator("[aria-current] q", { hasText: "abcdefgh" }).waitFor();
  assert.notEqual(await currentAddress(page), before);
  assert.ok(await page.evaluate(() => window.firstMove.isConnected), "the list was kept");
});

test("a note that is too long says so in view, and as much of it as fits is kept", async () => {
  const page = await site.playground(ANNOTATED, PHONE);
  await page.locator(".note-box").fill("é".repeat(520));
  await page.getByText("the limit is 500").waitFor();
  await assertInView(page, ".moves [data-kind=error]");
  assert.equal((await page.locator(".note-box").inputValue()).length, 520);
  await page.reload();
  assert.equal(await page.locator(".note-box").inputValue(), "é".repeat(500));
});
