// A lesson outlasts Back, a reload and a slow connection, for its writer and for its reader.

import assert from "node:assert/strict";
import { test } from "node:test";
import { THREE_CHAIN } from "./support/board.js";
import {
  PHONE,
  assertInView,
  buttonNamed,
  eventually,
  linkOf,
  useSite,
} from "./support/browser.js";
import { PUZZLE, paste } from "./support/tiling.js";

const site = useSite();

const PENTOMINOES = "1s2502MOFbh";
const STRIP = "1t6A2VVVVP421303TlSLn";

const press = (page, name) => buttonNamed(page, name).filter({ visible: true }).last().click();
const words = (page) => page.getByLabel("Words for this page");
const hasWords = (page, text) =>
  eventually(async () => assert.equal(await words(page).inputValue(), text));

async function lessonAround(code, options) {
  const page = await site.playground(code, options);
  await press(page, "Menu");
  await press(page, "Add a page, to make a lesson");
  await page.locator(".desk .popomino > div:not(.notice)").waitFor();
  return page;
}

test("words that are still being typed outlast Back and Forward, and are one step of Undo", async () => {
  const page = await lessonAround(PENTOMINOES);
  await words(page).pressSequentially("Count them all ");
  await hasWords(page, "Count them all ");
  await page.goBack();
  await words(page).waitFor({ state: "hidden" });
  await page.goForward();
  await words(page).waitFor();
  assert.match(await words(page).inputValue(), /^Count them all/);
  await buttonNamed(page.locator(".writing"), "Undo").click();
  await hasWords(page, "");
});

test("words that are typed while a new page loads go to that page", async () => {
  const page = await lessonAround(PENTOMINOES);
  const asked = new Promise((resolve) => page.route("**/tiling_bg-*.wasm", resolve, { times: 1 }));
  await press(page, "Add a page");
  await press(page, "A tiling");
  await words(page).pressSequentially("Fill ");
  await (await asked).continue();
  await page.getByRole("heading", { name: "9,356 tilings" }).waitFor();
  await page.keyboard.type("it.");
  await press(page, "Read");
  await page.locator(".pages .caption", { hasText: "Fill it." }).waitFor();
});

test("the lesson keeps its tab after a reload in another tool", async () => {
  const page = await lessonAround(PENTOMINOES);
  const lesson = await linkOf(page);
  await buttonNamed(page.getByRole("navigation"), "Chains").click();
  await page.waitForURL(/#1c/);
  await page.reload();
  await buttonNamed(page.getByRole("navigation"), "Lesson").click();
  await eventually(async () => assert.equal(await linkOf(page), lesson));
});

test("readers get the tiling that the writer stepped to, and can step back to it", async () => {
  const page = await lessonAround(STRIP);
  const shown = (scope) => page.locator(`${scope} popomino-tiling`).evaluate((it) => it.result);
  await page.getByText("1 / 89").filter({ visible: true }).waitFor();
  await press(page, "Next tiling");
  await page.getByText("2 / 89").waitFor();
  const picked = await shown(".desk");
  await press(page, "Read");
  await page.locator(".pages").getByText("89 tilings").waitFor();
  assert.deepEqual(await shown(".pages"), picked);
  await press(page, "Next tiling");
  await page.locator(".pages").getByText("1 / 89").waitFor();
  await press(page, "Previous tiling");
  assert.deepEqual(await shown(".pages"), picked);
});

test("on a phone, Read starts at the top with Next in view", async () => {
  const page = await lessonAround(PENTOMINOES, PHONE);
  await page.getByLabel("Lesson title").fill("Pentominoes");
  await press(page, "Add a page");
  await press(page, "Copy this page");
  await press(page, "Read");
  await assertInView(page, ".lesson h2", ".lesson > footer");
});

test("a reader's pieces outlast a reload, and stay out of the lesson's link", async () => {
  const page = await lessonAround(PUZZLE);
  await press(page, "Read");
  const lesson = await linkOf(page);
  const puzzle = page.locator(".pages popomino-tiling");
  await puzzle.getByRole("button", { name: /^I2/ }).click();
  await puzzle.getByRole("application").click({ position: { x: 20, y: 20 } });
  await puzzle.getByText("6 cells to cover").last().waitFor();
  await page.reload();
  await puzzle.getByText("6 cells to cover").last().waitFor();
  assert.equal(await linkOf(page), lesson);
  await press(page, "Start over");
  await puzzle.getByText("8 cells to cover").last().waitFor();
});

test("words that are too long wait in their page's field until they are shortened", async () => {
  const page = await lessonAround(PENTOMINOES);
  const tooLong = "word ".repeat(110);
  await words(page).fill(tooLong);
  await press(page, "Read");
  await press(page, "Edit this lesson");
  await hasWords(page, tooLong);
  await page.getByText("the limit is 500").waitFor();
  await words(page).fill("Short.");
  await press(page, "Read");
  await press(page, "Edit this lesson");
  await hasWords(page, "Short.");
});

test("a board that is pasted while writing becomes the next page", async () => {
  const page = await lessonAround(PENTOMINOES);
  await press(page, "Page 1");
  await paste(page, "GG....\nRRRG..");
  await page.locator(".desk popomino-chain").waitFor();
  assert.equal(await buttonNamed(page, "Page 2").getAttribute("aria-pressed"), "true");
});

test("a look at the table of steps adds no page", async () => {
  const page = await lessonAround(THREE_CHAIN);
  const steps = page.locator(".desk .steps");
  await steps.locator(".shape-name").first().click();
  assert.equal(await steps.getByRole("cell").getByRole("button").count(), 0);
  assert.equal(await buttonNamed(page, "Page 3").count(), 0);
});
