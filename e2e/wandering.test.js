// What lies between features: Back, other people's links, and coming back another day.

import assert from "node:assert/strict";
import { test } from "node:test";
import { THREE_CHAIN, paintedRows, resultOf } from "./support/board.js";
import {
  PHONE,
  assertInView,
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
  openDialog,
  pressInHeader,
  useSite,
} from "./support/browser.js";

const site = useSite();

const PUZZLE = "1c9c04c04c0nW0Q2JHG5100302bWA0w";

const press = (page, name) => buttonNamed(page, name).filter({ visible: true }).first().click();
const waitForLink = (page, link) => eventually(async () => assert.equal(await linkOf(page), link));

async function paintedOn(code) {
  const page = await site.playground(code);
  await page.getByRole("application").press("p");
  await currentAddress(page);
  return [page, await linkOf(page)];
}

test("unsaved work outlasts a friend's link, and is listed once however often it was edited", async () => {
  const [page] = await paintedOn(THREE_CHAIN);
  await page.getByRole("application").press("y");
  const mine = await linkOf(page);
  await page.goto("about:blank");
  await page.goto(`${site.server.url}#${PUZZLE}`);
  await press(page, "Drop");
  await openDialog(page, "Saved");
  await page.getByRole("heading", { name: "Edited lately, and not saved" }).waitFor();
  await page.locator(".gallery-card").click();
  await waitForLink(page, mine);
});

test("Back closes a dialog, and returns to a drill that was left, with the board's undo steps", async () => {
  const [page, mine] = await paintedOn(THREE_CHAIN);
  await press(page, "Practice");
  await press(page, "Build");
  await press(page, "Drop");
  const puzzle = await linkOf(page);
  await currentAddress(page);
  await press(page, "Practice");
  await press(page, "Set a puzzle");
  await openDialog(page, "Share");
  await page.getByRole("dialog").waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await waitForLink(page, puzzle);

  await press(page, "Practice");
  await press(page, "Paint");
  assert.equal(await linkOf(page), mine);
  await press(page, "Undo");
  assert.equal(await linkOf(page), THREE_CHAIN);
});

test("a friend's puzzle leads to a game, whose end offers another beside the board", async () => {
  const page = await site.playground(PUZZLE, { ...PHONE, reducedMotion: "reduce" });
  await press(page, "New game");
  for (let move = 0; move < 30; move++) await page.keyboard.press("ArrowDown");
  assert.equal((await resultOf(page)).goal ?? null, null);
  await assertInView(page, ".rail :text('New game')");
});

test("a puzzle of one's own does not start from the example, which pops by itself", async () => {
  const page = await site.playground();
  await press(page, "Practice");
  await press(page, "Set a puzzle");
  assert.deepEqual(await paintedRows(page), []);
});

test("Share says when the line in view is not the one that readers see first", async () => {
  const page = await site.playground(THREE_CHAIN);
  await press(page, "Play");
  for (const key of ["ArrowDown", "ArrowDown", "u", "u", "ArrowLeft", "ArrowDown"]) {
    await page.keyboard.press(key);
  }
  await press(page, "Share");
  await page.getByText("You are in a variation").waitFor();
});

async function sourceBox(page) {
  await page.locator("summary", { hasText: "Text" }).filter({ visible: true }).click();
  const box = page.getByLabel("Source text");
  await eventually(async () => assert.notEqual(await box.inputValue(), ""));
  return box;
}

test("a draft of source text outlasts a change of language, and says when it is outdated", async () => {
  const page = await site.playground(THREE_CHAIN);
  await (await sourceBox(page)).fill("GGGG..");
  await page.getByRole("application").press("p");
  await page.getByText("other edits since you began").waitFor();
  await pressInHeader(page, "日本語");
  assert.equal(await page.getByLabel("ソーステキスト").inputValue(), "GGGG..");
});

test("a lesson's source text leaves out the moves tried in its puzzle", async () => {
  const page = await site.playground(PUZZLE);
  await press(page, "Menu");
  await press(page, "Add a page, to make a lesson");
  await press(page, "Page 1");
  await press(page, "Try it as a player");
  const before = await linkOf(page);
  await press(page, "Drop");
  await eventually(async () => assert.notEqual(await linkOf(page), before));
  assert.doesNotMatch(await (await sourceBox(page)).inputValue(), /moves:/);
});
