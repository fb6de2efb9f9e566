// The Tiling tool keeps still under the pointer, and fits small screens.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DESKTOP,
  PHONE,
  assertInView,
  buttonNamed,
  eventually,
  openDialog,
} from "./support/browser.js";
import {
  PUZZLE,
  board,
  cellsOf,
  centerOf,
  chip,
  headline,
  press,
  rectangle,
  says,
  swipe,
  tool,
  useTiling,
} from "./support/tiling.js";

const { site, openRegion, sendToPhone } = useTiling();

/** Two puzzles of 6 × 10, each with ten pieces to place. */
const TALL_LESSON =
  "1lr3Ur1dtE6AVVVVVVVVVVVVPqx33P5151V142V014237132N1133P3132F1133F2133PC133Q5142F1133S31K827018034Z0c9i1E5M5C0Wr1ltE6AVVVVVVVVVVVVPqx33P5151V142V014237132N1133P3132F1133F2133PC133Q5142F1133S31KG7000614011055235Z0c9i1E5M5C0WcGi1M9C9E70GLQQC5J07UnHh";

async function puzzleOnPhone(rows, pieces) {
  const author = await openRegion(rows, pieces, "Play it as a puzzle");
  const page = await sendToPhone(author);
  await board(page).waitFor();
  return page;
}

test("the count box keeps its place, whatever the answer becomes", async () => {
  const page = await openRegion(rectangle(4, 2), "I2", "Set");
  const box = tool(page).getByLabel("Copies of each");
  await says(page, "the pieces have only 2");
  const place = await box.boundingBox();
  for (const answer of ["have only 4", "have only 6", "4 up to", "left over"]) {
    await box.press("ArrowUp");
    await says(page, answer);
    assert.deepEqual(await box.boundingBox(), place, answer);
  }
});

test("the size boxes keep their place as the board grows", async () => {
  const page = await openRegion(rectangle(4, 2), "I2:any", "Set");
  const box = tool(page).getByLabel("Height");
  const place = await box.boundingBox();
  await box.press("ArrowUp");
  await headline(page, "11 tilings");
  assert.deepEqual(await box.boundingBox(), place);
});

test("a menu stays on screen, by opening upward or by scrolling", async () => {
  const page = await openRegion(rectangle(8, 8), "I2:any", "Set");
  for (const height of [768, 420]) {
    await page.setViewportSize({ width: 1024, height });
    for (const name of ["Region", "Sets"]) {
      await press(page, name);
      await assertInView(page, ".menu-panel:not([hidden])");
      await page.keyboard.press("Escape");
    }
  }
});

test("on a phone a tray of 35 pieces scrolls, and its pieces can still be dragged", async () => {
  const page = await puzzleOnPhone(rectangle(8, 6), "free6");
  const tray = tool(page).locator(".play .tray");
  await assertInView(page, ".board", ".play .tray");
  const cell = await cellsOf(tool(page), 8, 6);
  await swipe(page, await centerOf(tray.getByRole("button").nth(4)), cell(3, 2));
  await tool(page).locator(".brief").getByText("42 cells to cover").waitFor();

  const [x, y] = await centerOf(tray.getByRole("button").nth(10));
  await swipe(page, [x, y], [x - 200, y]);
  await eventually(async () => assert.ok((await tray.evaluate((it) => it.scrollLeft)) > 100));
  assert.equal(await tray.getByRole("button", { pressed: true }).count(), 0);
});

test("on a phone a finished board scrolls the page, and a tap still lifts a piece", async () => {
  const page = await puzzleOnPhone("## ##", "O4");
  await page.setViewportSize({ width: 360, height: 400 });
  const middle = () => centerOf(board(page));
  await chip(page, "O4").tap();
  await page.touchscreen.tap(...(await middle()));
  await headline(page, "Solved!");
  await page.touchscreen.tap(...(await middle()));
  await headline(page, "Tiling puzzle");
  await page.touchscreen.tap(...(await middle()));

  const before = await page.evaluate(() => scrollY);
  const [x, y] = await middle();
  await swipe(page, [x, y], [x, y - 100]);
  await eventually(async () => assert.ok((await page.evaluate(() => scrollY)) > before + 40));
  await headline(page, "Solved!");
});

test("no mode of a widget is too wide for 320 px", async () => {
  const page = await site.visit("about:blank", { viewport: { width: 320, height: 640 } });
  for (const language of ["en", "ja"]) {
    await page.goto(`${site.server.url}embed.html?editable&lang=${language}#${PUZZLE}`);
    await page.locator(".actions button").nth(1).click();
    for (const index of [0, 1, 2]) {
      await page.locator(".modes button").nth(index).click();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    }
  }
});

test("a shared frame is mostly filled on a desktop", async () => {
  for (const [rows, pieces] of [
    [rectangle(10, 6), "free5"],
    [rectangle(8, 8), "O4:any"],
  ]) {
    const page = await openRegion(rows, pieces, "Solutions");
    await openDialog(page, "Share");
    await buttonNamed(page, "Iframe").click();
    await page.waitForFunction(() => /height=/.test(document.querySelector(".snippet").value));
    const snippet = await page.locator(".snippet").inputValue();
    const [, address, height] = snippet.match(/src="(.*?)".*height="(\d+)"/);
    const frame = await site.visit(address, { viewport: { width: 480, height: Number(height) } });
    const last = await buttonNamed(frame, "Try it yourself").boundingBox();
    assert.ok(last.y + last.height > 0.75 * height, `${pieces} in ${height} px`);
  }
});

test("at the end of a narrow page, Any number stays put and gives the count back", async () => {
  const author = await openRegion(rectangle(4, 2), "I2:5", "Set");
  const page = await sendToPhone(author, { width: 320, height: 640 });
  await press(page, "Set");
  await says(page, "left over");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const any = tool(page).getByRole("checkbox", { name: "Any number" });
  await any.scrollIntoViewIfNeeded();
  const place = await any.boundingBox();
  for (const count of ["", "5"]) {
    await any.tap();
    assert.equal(await tool(page).getByLabel("Copies of each").inputValue(), count);
    assert.deepEqual(await any.boundingBox(), place);
  }
});

test("in a lesson, a hint leaves the board and its piece in view, and on a desktop in place", async () => {
  const shownShare = (part) =>
    new Promise((resolve) => {
      new IntersectionObserver(([it]) => resolve(it.intersectionRatio)).observe(part);
    });
  for (const screen of [PHONE, DESKTOP]) {
    const page = await site.playground(TALL_LESSON, screen);
    const region = page.getByRole("application");
    const place = await region.boundingBox();
    await buttonNamed(page, "Hint").click();
    await page.getByText("N5 goes in the outlined place").waitFor();
    for (const part of [region, page.locator(".chip", { hasText: "N5" })]) {
      assert.ok((await part.evaluate(shownShare)) > 0.99);
    }
    if (screen === DESKTOP) assert.deepEqual(await region.boundingBox(), place);
  }
});

test("the words of a check leave the tray where it is", async () => {
  const page = await puzzleOnPhone(rectangle(4, 2), "I2:4");
  const place = await chip(page, "I2").boundingBox();
  await press(page, "Check");
  await says(page, "can still be completed");
  assert.deepEqual(await chip(page, "I2").boundingBox(), place);
});
