// Nothing that a teacher writes or has made, or that a pupil places, goes without a word.

import assert from "node:assert/strict";
import { test } from "node:test";
import { paste } from "./support/actions.js";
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
import { waitForLink } from "./support/checks.js";
import { lessonAround, pressLast } from "./support/lesson.js";
import { PENTOMINOES } from "./support/shapes.js";
import { storedDrafts } from "./support/storage.js";
import { PUZZLE as TILING_PUZZLE } from "./support/tiling.js";

const site = useSite();

const TWO_PAGES = "1lPJc0Q6Q0c4P8V712CG01K4s250c9KNF0G175J2Sn95A";

async function writing(code = PENTOMINOES) {
  const page = await lessonAround(site, code);
  await page.getByLabel("Lesson title").fill("Year 5");
  return page;
}

test("as much as fits of a title, of words and of a shared caption is kept", async () => {
  const page = await writing();
  const boxes = [page.getByLabel("Lesson title"), page.getByLabel("Words for this page")];
  for (const box of boxes) await box.fill("é".repeat(636));
  await page.locator(".writing").getByText("500. The rest is not saved").nth(1).waitFor();
  await page.reload();
  await page.locator(".desk .popomino > div:not(.notice)").waitFor();
  for (const box of boxes) assert.equal(await box.inputValue(), "é".repeat(500));

  await (await openDialog(page, "Share")).locator(".prose").fill("ü".repeat(501));
  await page.keyboard.press("Escape");
  await eventually(async () => assert.equal(await boxes[0].inputValue(), "ü".repeat(500)));
});

test("a made set is a draft, and the lesson that makes way for it is told of", async () => {
  const page = await writing();
  const mine = await linkOf(page);
  await pressInHeader(page, "Tiling");
  await page.locator("main > popomino-tiling").waitFor();
  await page.reload();
  await page.locator("details", { hasText: "Make puzzles…" }).locator("summary").click();
  await pressLast(page, "Make puzzles…");
  await page.getByLabel("How many").fill("2");
  await page.getByLabel("To level").selectOption("1");
  await pressLast(page, "Make puzzles");
  const notice = page.getByRole("alert").filter({ hasText: "taken the place of your lesson" });
  await notice.waitFor();
  assert.deepEqual(await storedDrafts(page), [await linkOf(page), mine]);
  await pressLast(notice, "Undo");
  await waitForLink(page, mine);
  await page.locator(".writing").waitFor();

  await pressInHeader(page, "Tiling");
  await pressInHeader(page, "Add this to “Year 5”");
  await buttonNamed(page, "Page 2").waitFor();
});

test("a lesson that is pasted while writing adds its pages, as one step of Undo", async () => {
  const page = await writing();
  await pressLast(page, "Page 1");
  const before = await linkOf(page);
  await paste(page, TWO_PAGES);
  await buttonNamed(page, "Page 3").waitFor();
  assert.equal(await page.getByLabel("Lesson title").inputValue(), "Year 5");
  await pressLast(page.locator(".writing"), "Undo");
  await waitForLink(page, before);
});

test("typed text outlasts a press beside its dialog, and a reload asks first", async () => {
  const page = await writing();
  const dialog = await openDialog(page, "Open…");
  const items = [TILING_PUZZLE, PENTOMINOES].map((code) => ({ code }));
  await dialog.getByRole("textbox").fill(JSON.stringify({ format: "popomino-saved", items }));
  await page.mouse.click(2, 2);
  await pressLast(dialog, "Open");
  await dialog.getByText("use Import under ⋯ → Saved").waitFor();
  await pressLast(dialog, "Close");

  const asks = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.locator(".lesson-playground > details > summary").click();
  await page.getByRole("textbox", { name: "Source text" }).fill("title: Year 6");
  await pressLast(page, "Read");
  assert.equal(await asks(), true);
  await pressLast(page, "Edit this lesson");
  await pressLast(page, "Use this text");
  assert.equal(await asks(), false);
});

test("a pupil who opens the link again goes on, but finds no puzzle solved", async () => {
  const teacher = await writing();
  await pressLast(teacher, "Page 1");
  await paste(teacher, "tool: tiling\nsize: 4x1\npieces: I2:2\npuzzle: yes");
  await buttonNamed(teacher, "Page 2").waitFor();
  const link = await currentAddress(teacher);
  const inNewTab = async (earlier) => {
    const page = await earlier.context().newPage();
    await earlier.close({ runBeforeUnload: true });
    await page.goto(link);
    return page;
  };
  assert.equal(await (await inNewTab(teacher)).getByLabel("Go to a page").inputValue(), "0");

  let pupil = await site.visit(link);
  await pressLast(pupil, "Next");
  for (const [share, left] of [
    [0.1, "2 cells to cover"],
    [0.6, "4 cells to cover"],
  ]) {
    const board = pupil.getByRole("application");
    await pupil.getByRole("button", { name: /^I2/ }).click();
    const { width, height } = await board.boundingBox();
    await board.click({ position: { x: share * width, y: height / 2 } });
    pupil = await inNewTab(pupil);
    await pupil.getByText(left).last().waitFor();
  }
});

test("the keyboard goes on in the tool that another has opened", async () => {
  const page = await site.playground(PENTOMINOES);
  await pressLast(page, "Pick");
  await pressLast(page, "All");
  await buttonNamed(page, "Tile with them").press("Enter");
  await page.locator("main > popomino-tiling").waitFor();
  assert.equal(await page.locator("main:focus").count(), 1);
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("main > popomino-tiling:focus-within").count(), 1);
});

test("on a phone, Next is in view however long a page's words are", async () => {
  const page = await writing();
  await page.getByLabel("Words for this page").fill("Count the squares. ".repeat(26));
  await pressLast(page, "Read");
  await page.setViewportSize(PHONE.viewport);
  await page.evaluate(() => scrollTo(0, 0));
  await assertInView(page, ".lesson > footer");
});
