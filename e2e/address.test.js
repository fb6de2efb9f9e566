import assert from "node:assert/strict";
import { test } from "node:test";
import { comeBack, press, typeCode } from "./support/actions.js";
import { THREE_CHAIN, THREE_CHAIN_ROWS, paintedRows } from "./support/board.js";
import {
  assertInView,
  currentAddress,
  linkOf,
  openDialog,
  pressInHeader,
  useSite,
} from "./support/browser.js";
import { waitForLink } from "./support/checks.js";
import { storedDrafts } from "./support/storage.js";
import { switchTo, waitForTool } from "./support/tab.js";

const site = useSite();

test("Reload keeps edits made in quick succession", async () => {
  const page = await site.playground(THREE_CHAIN);
  await page.getByRole("application").focus();
  await page.keyboard.type("rgp");
  await page.reload();
  assert.equal((await paintedRows(page)).at(-1), "PGGRB.");
});

test("a flood of edits stays within Safari's limit, and the last one is kept", async () => {
  const page = await site.playground(THREE_CHAIN);
  const updates = await page.getByRole("application").evaluate((board) => {
    let count = 0;
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (...args) => {
      count += 1;
      replaceState(...args);
    };
    for (const key of `${"rg".repeat(60)}y`) {
      board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
    }
    return count;
  });
  assert.ok(updates <= 20);
  const reopened = await site.visit(await currentAddress(page));
  assert.equal((await paintedRows(reopened)).at(-1), "YGGRB.");
});

test("Back and Forward go between tools and links, not between strokes", async () => {
  const page = await site.playground(THREE_CHAIN);
  await page.getByRole("application").press("p");
  await switchTo(page, "Shapes");
  assert.match(await currentAddress(page), /#1s/);
  await page.goBack();
  await waitForTool(page, "Chains");
  await press(page, "Undo");
  assert.deepEqual(await paintedRows(page), THREE_CHAIN_ROWS);
  await page.goForward();
  await waitForTool(page, "Shapes");
});

test("Back closes a dialog or a menu, then returns to a drill that was left, with the board's undo steps", async () => {
  const page = await site.playground(THREE_CHAIN);
  await page.getByRole("application").press("p");
  await currentAddress(page);
  const mine = await linkOf(page);
  await press(page, "Practice", "Build", "Drop");
  const puzzle = await linkOf(page);
  await currentAddress(page);
  await press(page, "Practice", "Set a puzzle");
  await openDialog(page, "Share");
  const own = await linkOf(page);
  // The dialog cancels the traversal, for whose end `goBack` would wait.
  await page.evaluate(() => history.back());
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await press(page, "Menu");
  await page.evaluate(() => history.back());
  await page.getByText("Start afresh").waitFor({ state: "hidden" });
  assert.equal(await linkOf(page), own);
  await page.goBack();
  await waitForLink(page, puzzle);

  await press(page, "Practice", "Paint");
  assert.equal(await linkOf(page), mine);
  await press(page, "Undo");
  assert.equal(await linkOf(page), THREE_CHAIN);
});

for (const [kind, code, message] of [
  ["damaged", THREE_CHAIN.slice(0, -2), "This link is damaged"],
  ["newer", `2${THREE_CHAIN.slice(1)}`, "newer than this Popomino"],
]) {
  test(`a ${kind} link gets a message, and stays in the address`, async () => {
    const page = await site.playground(code);
    await page.getByRole("alert").getByText(message).waitFor();
    assert.ok(page.url().endsWith(`#${code}`));
    await assertInView(page, ".transport");
  });
}

test("a bad link typed over the address leaves the board on screen", async () => {
  const page = await site.playground(THREE_CHAIN);
  await typeCode(page, "1cOops");
  await page.getByText("This link is damaged").waitFor();
  assert.ok(page.url().endsWith("#1cOops"));
  assert.equal(await linkOf(page), THREE_CHAIN);
});

test("a link that a chat program has added to still opens", async () => {
  const page = await site.playground(`${THREE_CHAIN}).`);
  assert.ok((await currentAddress(page)).endsWith(`#${THREE_CHAIN}`));
});

/** A lesson whose words have just been typed. Its clock stands still, so no pause ever comes. */
async function inTheMiddleOfTyping() {
  const page = await site.playground(THREE_CHAIN);
  await page.clock.install();
  await pressInHeader(page, "Add a page, to make a lesson");
  await page.locator(".desk canvas").first().waitFor();
  await page.getByLabel("Words for this page").click();
  const before = await currentAddress(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    window.writes = 0;
    for (const [owner, method] of [
      [History.prototype, "replaceState"],
      [Storage.prototype, "setItem"],
    ]) {
      const write = owner[method];
      owner[method] = function (...args) {
        window.writes += 1;
        return write.apply(this, args);
      };
    }
  });
  await page.keyboard.type("Last words");
  assert.deepEqual([await page.evaluate(() => window.writes), page.url()], [0, before]);
  return { page, typed: await linkOf(page) };
}

test("typing writes neither the address nor storage until it pauses", async () => {
  const { page, typed } = await inTheMiddleOfTyping();
  await page.clock.resume();
  await page.waitForURL(`**#${typed}`);
  assert.equal((await storedDrafts(page))[0], typed);
});

for (const [way, leaveAndReturn] of Object.entries({
  "a reload": (page) => page.reload(),
  "a visit to another site": comeBack,
  "Back and Forward": async (page) => {
    await page.goBack();
    await waitForTool(page, "Chains");
    await page.goForward();
  },
})) {
  test(`the last key typed outlasts ${way}`, async () => {
    const { page, typed } = await inTheMiddleOfTyping();
    await leaveAndReturn(page);
    await page.clock.resume();
    await page.locator("main > popomino-lesson").waitFor();
    assert.equal(await linkOf(page), typed);
  });
}
