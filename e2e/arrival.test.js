// The bare address: a first visit, and the ones after it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { THREE_CHAIN, cellCenter, paintedRows } from "./support/board.js";
import {
  PHONE,
  assertAccessible,
  assertInView,
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
  openDialog,
  pressInHeader,
  toolInView,
  useSite,
} from "./support/browser.js";
import { fillStorage } from "./support/storage.js";
import { TOOLS } from "./support/tab.js";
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

async function switchTo(page, tool) {
  await pressInHeader(page, tool);
  await page.locator(`main > popomino-${TOOLS[tool]}`).waitFor();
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
  await buttonNamed(friend, "Practice").waitFor();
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
  await pressInHeader(page, "日本語");
  await buttonNamed(page, "なぞぷよを解く").click();
  await page.locator(".goal").waitFor();
  await buttonNamed(page, "練習").click();
  await buttonNamed(page, "とこぷよ").click();
  await page.getByRole("application").press("ArrowDown");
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
  await page.getByText("This is where you left off.").waitFor({ state: "detached" });
  assert.notEqual(await currentAddress(page), address);
  await switchTo(page, "Chains");
  assert.equal(await linkOf(page), THREE_CHAIN);
  await pressInHeader(page, "Start afresh");
  await firstScreen(page).waitFor();
  await comeBack(page);
  await firstScreen(page).waitFor();
});

const DOCUMENTS = { Chains: THREE_CHAIN, Shapes: "1s26142f7Um", Tiling: "1t6A2VVVVP421303TlSLn" };

/** A page that has shown each of `DOCUMENTS`. */
async function afterEveryTool() {
  const page = await site.playground(THREE_CHAIN);
  for (const code of Object.values(DOCUMENTS)) {
    await page.evaluate((code) => (location.hash = code), code);
    await page.waitForFunction((code) => history.state?.code === code, code);
  }
  return page;
}

for (const tool of Object.keys(DOCUMENTS)) {
  test(`Start afresh in ${tool} forgets no other tool's document`, async () => {
    const page = await afterEveryTool();
    await switchTo(page, tool);
    await pressInHeader(page, "Start afresh");
    await eventually(async () => assert.notEqual(await linkOf(page), DOCUMENTS[tool]));
    await comeBack(page);
    await toolInView(page).waitFor();
    for (const [other, code] of Object.entries(DOCUMENTS)) {
      await switchTo(page, other);
      assert.equal((await linkOf(page)) === code, other !== tool, other);
    }
  });
}

test("with storage full, an edit drops nothing, and the page says so until there is room", async () => {
  const page = await afterEveryTool();
  await switchTo(page, "Chains");
  await fillStorage(page);
  const keys = () => page.evaluate(() => Object.keys(localStorage).sort());
  const before = await keys();
  const warning = page.getByRole("alert").getByText("storage is full");
  await paintCorner(page);
  await warning.waitFor();
  assert.deepEqual(await keys(), before);
  await assertAccessible(page);
  await switchTo(page, "Shapes");
  assert.ok(await warning.isVisible());

  await page.evaluate(() => localStorage.clear());
  await switchTo(page, "Chains");
  await page.getByRole("application").press("y");
  await warning.waitFor({ state: "detached" });
});

test("the last documents and the drafts of the first release still open", async () => {
  const page = await site.visit("logo.svg");
  const stored = JSON.parse(readFileSync(new URL("support/released-visits.json", import.meta.url)));
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
  }, Object.entries(stored));
  await comeBack(page);
  assert.equal(await linkOf(page), stored["popomino.last"].code);
  for (const [tool, name] of Object.entries(TOOLS)) {
    await switchTo(page, tool);
    assert.equal(await linkOf(page), stored[`popomino.last.${name}`].code);
  }
  // Chains was left at one of its puzzles, with the person's own board set aside.
  await switchTo(page, "Chains");
  await buttonNamed(page, "Paint").click();
  assert.equal(await linkOf(page), stored["popomino.last.chain"].bookmark.home.code);
  for (const { name, code } of stored["popomino.drafts"]) {
    const dialog = await openDialog(page, "Saved");
    await dialog.locator(".gallery-card", { hasText: name }).first().click();
    await dialog.waitFor({ state: "detached" });
    assert.equal(await linkOf(page), code);
  }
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

test("Back leads from the first puzzle to Practice, and Paint to the first board", async () => {
  const page = await site.visit("");
  await buttonNamed(page, "Solve a puzzle").click();
  await buttonNamed(page, "Hint").waitFor();
  await page.goBack();
  await buttonNamed(page, "Reading").waitFor();
  await buttonNamed(page, "Paint").click();
  await page.getByText("3-chain").filter({ visible: true }).first().waitFor();
});
