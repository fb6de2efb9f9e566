// The bare address: a first visit, and the ones after it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { THREE_CHAIN, cellCenter, paintedRows } from "./support/board.js";
import {
  PHONE,
  assertAccessible,
  assertInView,
  buttonNamed,
  currentAddress,
  linkOf,
  useSite,
} from "./support/browser.js";
import { assertAccessibleInBothThemes } from "./support/themes.js";

const site = useSite();

const firstScreen = (page) => page.locator(".welcome");
const lowestRow = (page, cells) => page.getByText(`Row 1: ${cells}`).waitFor({ state: "attached" });

async function arrive(options) {
  const page = await site.visit("", options);
  await firstScreen(page).waitFor();
  return page;
}

/** Leaves the site, and types its bare address. */
async function comeBack(page) {
  await page.goto("about:blank");
  await page.goto(site.server.url);
}

async function paintCorner(page) {
  const { x, y } = await cellCenter(page, 6, 1);
  await page.mouse.click(x, y);
}

test("a first visit pops a chain at one press, and keeps the bare address until it is painted", async () => {
  const page = await arrive(PHONE);
  await assertInView(page, ".welcome");
  await assertAccessibleInBothThemes(page);
  // The board comes back soon after the chain has emptied it, so the page itself must look.
  await page.locator(".board ul").evaluate((rows) => {
    const look = () => (window.wasEmptied ||= rows.children.length === 0);
    new MutationObserver(look).observe(rows, { childList: true });
  });
  await buttonNamed(page, "Watch it pop").tap();
  await page.waitForFunction(() => window.wasEmptied);
  await lowestRow(page, "empty, Red, Red, Blue, Yellow");
  assert.equal(page.url(), site.server.url);
  assert.equal(await page.evaluate(() => localStorage.length), 0);

  await paintCorner(page);
  assert.equal((await paintedRows(page)).at(-1), ".RRBYR");
  assert.ok(await firstScreen(page).isVisible(), "painting moves nothing");
  const friend = await site.visit(await currentAddress(page));
  await buttonNamed(friend, "Puzzles").waitFor();
  assert.equal(await firstScreen(friend).count(), 0);
});

test("a tap while the first screen's chain pops paints on the example", async () => {
  const page = await arrive();
  await buttonNamed(page, "Watch it pop").click();
  await buttonNamed(page, "Pause").waitFor();
  await paintCorner(page);
  assert.equal((await paintedRows(page)).at(-1), ".RRBYR");
});

test("the first screen outlasts a language and a tool, and leads to a puzzle and a game", async () => {
  const page = await arrive();
  await buttonNamed(page, "Shapes").click();
  await page.getByText("See every shape").waitFor();
  await page.goBack();
  await buttonNamed(page, "English").click();
  await buttonNamed(page, "日本語").click();
  await buttonNamed(page, "なぞぷよを解く").click();
  await page.locator(".goal").waitFor();
  await buttonNamed(page, "とこぷよ").click();
  await buttonNamed(page, "落とす").click();
  assert.deepEqual(await paintedRows(page), [], "a game starts on an empty board");
});

test("a later visit resumes in any tool, and can start afresh", async () => {
  const page = await site.playground(THREE_CHAIN);
  await buttonNamed(page, "Shapes").click();
  await buttonNamed(page, "Free").click();
  const address = await currentAddress(page);
  await comeBack(page);
  await page.getByText("This is where you left off.").waitFor();
  assert.equal(new URL(await currentAddress(page)).hash, new URL(address).hash);
  await assertAccessible(page);

  await buttonNamed(page, "Start afresh").click();
  await firstScreen(page).waitFor();
  await comeBack(page);
  await firstScreen(page).waitFor();
});

test("a damaged link is not what a later visit resumes, and damaged storage is passed over", async () => {
  const page = await site.playground(THREE_CHAIN);
  await currentAddress(page);
  await page.goto("about:blank");
  await page.goto(`${site.server.url}#1cOops`);
  await page.getByText("This link is damaged").waitFor();
  await comeBack(page);
  assert.equal(await linkOf(page), THREE_CHAIN);

  await page.evaluate(() => localStorage.setItem("popomino.last", '{"code":"1cOops"}'));
  await comeBack(page);
  await firstScreen(page).waitFor();
  assert.equal(await page.getByText("This link is damaged").count(), 0);
});

test("with storage blocked, the first screen can still be painted", async () => {
  const page = await site.visit("about:blank");
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  await page.goto(site.server.url);
  await firstScreen(page).waitFor();
  await paintCorner(page);
  assert.match(await currentAddress(page), /#1c/);
});

test("a board is still there after a visit that ended in another tool", async () => {
  const page = await site.playground("1cCL00AL0F72GAn2u7QNv");
  const board = await linkOf(page);
  await buttonNamed(page.locator("nav"), "Shapes").click();
  await page.locator("main > popomino-shapes").waitFor();
  await currentAddress(page);
  const later = await page.context().newPage();
  await later.goto(site.server.url);
  await later.locator("main > popomino-shapes").waitFor();
  await buttonNamed(later.locator("nav"), "Chains").click();
  await later.locator("main > popomino-chain").waitFor();
  assert.equal(await linkOf(later), board);
});

test("Back returns from the first puzzle", async () => {
  const page = await site.visit("");
  await buttonNamed(page, "Solve a puzzle").click();
  await buttonNamed(page, "Hint").waitFor();
  await page.goBack();
  await buttonNamed(page, "Hint").waitFor({ state: "hidden" });
  await page.getByText("3-chain").filter({ visible: true }).first().waitFor();
});
