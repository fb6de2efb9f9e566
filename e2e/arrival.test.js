// The bare address: a first visit, and the ones after it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { anotherTab, comeBack, press, typeCode } from "./support/actions.js";
import { THREE_CHAIN, clickCell, paintedRows } from "./support/board.js";
import {
  PHONE,
  assertAccessible,
  assertInView,
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
  pressInHeader,
  toolInView,
  useSite,
} from "./support/browser.js";
import { assertAccessibleInBothThemes, says } from "./support/checks.js";
import { blockStorage, fillStorage } from "./support/storage.js";
import { switchTo } from "./support/tab.js";

const site = useSite();

const firstScreen = (page) => page.locator(".welcome");
const lowestRow = (page, cells) => page.getByText(`Row 1: ${cells}`).waitFor({ state: "attached" });

async function arrive(options) {
  const page = await site.visit("", options);
  await firstScreen(page).waitFor();
  return page;
}

const paintCorner = (page) => clickCell(page, 6, 1);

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
  await press(page, "Watch it pop");
  await buttonNamed(page, "Pause").waitFor();
  await paintCorner(page);
  assert.equal((await paintedRows(page)).at(-1), ".RRBYR");
});

test("the first screen outlasts a language and a tool, and leads to a puzzle and a game", async () => {
  const page = await arrive();
  await press(page, "Shapes");
  await page.getByText("See every shape").waitFor();
  await page.goBack();
  await pressInHeader(page, "日本語");
  await press(page, "なぞぷよを解く");
  await page.locator(".goal").waitFor();
  await press(page, "練習", "とこぷよ");
  await page.getByRole("application").press("ArrowDown");
  assert.deepEqual(await paintedRows(page), [], "a game starts on an empty board");
});

test("a later visit resumes in any tool, keeps the others' documents, and can start afresh", async () => {
  const earlier = await site.playground(THREE_CHAIN);
  await press(earlier, "Shapes", "Free");
  const address = await currentAddress(earlier);
  const page = await anotherTab(earlier);
  await page.getByText("This is where you left off.").waitFor();
  assert.equal(new URL(await currentAddress(page)).hash, new URL(address).hash);
  await assertAccessible(page);

  await press(page, "Start afresh");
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
    await typeCode(page, code);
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

test("a damaged link is not what a later visit resumes, and damaged storage is passed over", async () => {
  const page = await site.playground(THREE_CHAIN);
  await currentAddress(page);
  await comeBack(page, "#1cOops");
  await page.getByText("This link is damaged").waitFor();
  await comeBack(page);
  assert.equal(await linkOf(page), THREE_CHAIN);

  await page.evaluate(() => localStorage.setItem("popomino.last", '{"code":"1cOops"}'));
  await comeBack(page);
  await firstScreen(page).waitFor();
  assert.equal(await page.getByText("This link is damaged").count(), 0);
});

test("with storage blocked, the first screen can still be painted", async () => {
  const page = await arrive({ prepare: blockStorage });
  await paintCorner(page);
  assert.match(await currentAddress(page), /#1c/);
});

test("Back leads from the first puzzle to Practice, and Paint to the first board", async () => {
  const page = await site.visit("");
  await press(page, "Solve a puzzle");
  await buttonNamed(page, "Hint").waitFor();
  await page.goBack();
  await buttonNamed(page, "Reading").waitFor();
  await press(page, "Paint");
  await says(page, "3-chain");
});
