import assert from "node:assert/strict";
import { test } from "node:test";
import { anotherTab, comeBack, downloaded, press, upload } from "./support/actions.js";
import { CHAIN_PUZZLE, THREE_CHAIN } from "./support/board.js";
import {
  assertAccessible,
  assertInView,
  buttonNamed,
  currentAddress,
  linkOf,
  openDialog,
  toolInView,
  useSite,
} from "./support/browser.js";
import { waitForLink } from "./support/checks.js";
import { blockStorage, fillStorage, storedDrafts } from "./support/storage.js";
import { switchTo } from "./support/tab.js";

const site = useSite();

const openSaved = (page) => openDialog(page, "Saved");

async function save(dialog, name) {
  await dialog.getByRole("textbox").fill(name);
  await press(dialog, "Save");
}

const entry = (dialog, name) => dialog.locator(".gallery-card", { hasText: name });
const namesIn = (dialog) => dialog.locator(".gallery-words > strong").allTextContents();

const importText = (dialog, text) => upload(dialog, text, "application/json");

test("what is saved survives a reload and opens from another tool", async () => {
  const page = await site.playground();
  const link = await linkOf(page);
  await save(await openSaved(page), "<b>Mine</b>");
  await page.reload();
  await switchTo(page, "Shapes");

  const dialog = await openSaved(page);
  await save(dialog, "Pentominoes");
  assert.deepEqual(await namesIn(dialog), ["Pentominoes", "<b>Mine</b>"]);
  await entry(dialog, "Mine").locator("canvas").waitFor();
  await assertAccessible(page);
  await entry(dialog, "Mine").click();
  await dialog.waitFor({ state: "detached" });
  assert.equal(await linkOf(page), link);
});

test("an entry can be renamed, deleted and brought back", async () => {
  const page = await site.playground();
  const dialog = await openSaved(page);
  await save(dialog, "Old");
  await press(dialog, "Rename “Old”");
  await page.keyboard.press("Escape");
  await press(dialog, "Rename “Old”");
  await page.keyboard.type("New\n");
  await press(dialog, "Delete “New”");
  await dialog.getByText("Nothing is saved yet.").waitFor();
  await press(dialog, "Undo delete");
  assert.deepEqual(await namesIn(dialog), ["New"]);
});

/** Opens a list of `count` entries, named from "No. 0" down. */
async function openListOf(count) {
  const page = await site.playground();
  const store = ([count, code]) => {
    for (let index = 0; index < count; index++) {
      const savedAt = new Date(1e12 - index * 1000).toISOString();
      const item = { name: `No. ${index}`, code, savedAt };
      localStorage.setItem(`popomino.saved.${index}`, JSON.stringify(item));
    }
  };
  await page.evaluate(store, [count, THREE_CHAIN]);
  return openSaved(page);
}

test("a double click on Delete deletes one entry, and moves none above it", async () => {
  const dialog = await openListOf(4);
  const first = await entry(dialog, "No. 0").boundingBox();
  await buttonNamed(dialog, "Delete “No. 1”").dblclick();
  await dialog.getByText("Deleted “No. 1”").waitFor();
  assert.deepEqual(await namesIn(dialog), ["No. 0", "No. 2", "No. 3"]);
  assert.deepEqual(await entry(dialog, "No. 0").boundingBox(), first);
});

test("deleting one of 2,000 entries leaves the others as they are, with Undo in view", async () => {
  const dialog = await openListOf(2000);
  await press(dialog, "Show more");
  const cards = dialog.locator(".gallery-card");
  await cards.evaluateAll((all) => all.forEach((card) => card.classList.add("old")));
  await press(dialog, "Delete “No. 3”");
  assert.deepEqual([await dialog.locator(".old").count(), await cards.count()], [47, 48]);
  await assertInView(dialog.page(), ".saved-status");
  await press(dialog, "Undo delete");
  assert.deepEqual((await namesIn(dialog)).slice(2, 5), ["No. 2", "No. 3", "No. 4"]);
});

test("two tabs keep each other's entries", async () => {
  const first = await site.playground();
  const second = await anotherTab(first, `#${THREE_CHAIN}`);
  await toolInView(second).waitFor();
  const dialogs = [await openSaved(first), await openSaved(second)];
  await Promise.all([save(dialogs[0], "One"), save(dialogs[1], "Two")]);
  for (const dialog of dialogs) {
    await entry(dialog, "One").waitFor();
    await entry(dialog, "Two").waitFor();
  }
});

test("an export goes into an empty list once, without its damaged entries", async () => {
  const page = await site.playground();
  const dialog = await openSaved(page);
  await save(dialog, "Kept");
  const list = JSON.parse(await downloaded(page, () => press(dialog, "Export all")));
  list.items.push({ name: "Cut", code: list.items[0].code.slice(0, -1) }, null);

  const other = await openSaved(await site.playground());
  await importText(other, JSON.stringify(list));
  await other.getByText("Imported 1 new link.").waitFor();
  await other.getByText("2 entries in the file are damaged").waitFor();
  await importText(other, JSON.stringify(list));
  await other.getByText("Imported 0 new links.").waitFor();
  await importText(other, "RRGG..");
  await other.getByText("not a list exported from Popomino").waitFor();
  assert.deepEqual(await namesIn(other), ["Kept"]);
});

test("full storage gets a message and loses nothing", async () => {
  const page = await site.playground();
  const dialog = await openSaved(page);
  await save(dialog, "Early");
  await fillStorage(page, "popomino.saved.damaged");
  await save(dialog, "Late");
  await dialog.getByText("storage is full").waitFor();
  assert.deepEqual(await namesIn(dialog), ["Early"]);
});

test("blocked storage gets a message", async () => {
  const page = await site.playground("", { prepare: blockStorage });
  const dialog = await openSaved(page);
  await dialog.getByText("blocks this site's storage").waitFor();
});

test("lasting storage is asked for when a link is saved, and not before", async () => {
  const page = await site.playground(THREE_CHAIN);
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await openDialog(page, "Saved");
  await buttonNamed(page, "Save").waitFor();
  assert.equal(await page.evaluate(() => window.asked), 0);
  await press(page, "Save");
  await page.waitForFunction(() => window.asked === 1);
});

/** Paints one cell, and gives the board's CODE. */
async function paint(page, key) {
  await page.getByRole("application").press(key);
  return linkOf(page);
}

async function openExample(page, name) {
  const dialog = await openDialog(page, "Examples");
  await dialog.locator(".gallery-card", { has: page.getByText(name, { exact: true }) }).click();
  await dialog.waitFor({ state: "detached" });
}

test("unsaved work outlasts a friend's link, and is listed once however often it was edited", async () => {
  const page = await site.playground(THREE_CHAIN);
  await paint(page, "p");
  await currentAddress(page);
  const mine = await paint(page, "y");
  await comeBack(page, `#${CHAIN_PUZZLE}`);
  await press(page, "Drop");
  await openDialog(page, "Saved");
  await page.getByRole("heading", { name: "Edited lately, and not saved" }).waitFor();
  await page.locator(".gallery-card").click();
  await waitForLink(page, mine);
});

test("a draft follows its own edits, and outlasts Undo and Redo across an example", async () => {
  const page = await site.playground(THREE_CHAIN);
  const mine = await paint(page, "p");
  await paint(page, "y");
  await press(page, "Undo");
  assert.deepEqual(await storedDrafts(page), [mine]);

  await openExample(page, "Stairs");
  await press(page, "Undo", "Redo");
  assert.deepEqual(await storedDrafts(page), [mine]);
  const second = await paint(page, "b");
  await press(page, "Undo", "Undo", "Redo", "Redo");
  assert.deepEqual(await storedDrafts(page), [second, mine]);

  await openExample(page, "Stairs");
  const third = await paint(page, "g");
  assert.deepEqual(await storedDrafts(page), [third, second, mine]);
  await (await openSaved(page)).locator(".gallery-card").last().click();
  await waitForLink(page, mine);
});

test("a board that is cleared stays a draft, and so does each one after it", async () => {
  const page = await site.playground(THREE_CHAIN);
  const boards = [await paint(page, "p")];
  await press(page, "Clear");
  await page.keyboard.press("Control+z");
  assert.deepEqual(await storedDrafts(page), boards);
  for (const key of "rgb") {
    await press(page, "Clear");
    boards.unshift(await paint(page, key));
  }
  assert.deepEqual(await storedDrafts(page), boards);
});

test("drafts are pushed out only by lack of room, the oldest first", async () => {
  const page = await site.playground(THREE_CHAIN);
  const store = (count) => {
    const draft = (_, index) => ({ name: "", code: `${index}`.padEnd(500, "x"), savedAt: "" });
    localStorage.setItem("popomino.drafts", JSON.stringify(Array.from({ length: count }, draft)));
  };
  await page.evaluate(store, 300);
  await paint(page, "p");
  assert.equal((await storedDrafts(page)).length, 301);
  await page.evaluate(store, 1000);
  await paint(page, "y");
  const kept = (await storedDrafts(page)).slice(1).map((code) => parseInt(code, 10));
  assert.ok(kept.length > 300 && kept.length < 1000);
  assert.deepEqual(kept, [...kept.keys()]);
});
