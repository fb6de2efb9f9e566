// The Shapes tool in the playground.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./support/actions.js";
import { resultOf, showChain } from "./support/board.js";
import { PHONE, assertAccessible, linkOf, useSite } from "./support/browser.js";
import { assertFitsWidth } from "./support/checks.js";
import {
  chooseSize,
  goTo,
  headline,
  inspectorSays,
  openList,
  pick,
  shape,
} from "./support/shapes.js";
import { killNextWorker, retryAfterDeath } from "./support/tab.js";

const site = useSite();

test("picking n and a kind shows every shape, and the link reopens it", async () => {
  const page = await openList(site, 2);
  await chooseSize(page, 4);
  await headline(page, "7 tetrominoes");
  const names = await page.locator(".tile .name").allTextContents();
  assert.deepEqual(names, ["I4", "L4", "J4", "T4", "Z4", "S4", "O4"]);
  await press(page, "More cells", "Free");
  await shape(page, 12).click();

  const reopened = await site.playground(await linkOf(page));
  await inspectorSays(reopened, "Pentomino 12 of 12");
  const result = await resultOf(reopened);
  assert.deepEqual(result, { n: 5, kind: "free", count: 12 });
});

test("the last shape of n = 14 is a jump away, and the wheel then moves row by row", async () => {
  const page = await openList(site, 14, "fixed");
  await goTo(page, "7,204,874");
  await inspectorSays(page, "14-omino 7,204,874 of 7,204,874");
  const last = await shape(page, "7,204,874").boundingBox();
  assert.ok(last.y > 0 && last.y + last.height <= page.viewportSize().height);

  await goTo(page, "3000000");
  const middle = await shape(page, "3,000,000").elementHandle();
  await page.getByRole("listbox").hover();
  const { y } = await middle.boundingBox();
  await page.mouse.wheel(0, 100);
  const hasMoved = ([tile, to]) => Math.abs(tile.getBoundingClientRect().y - to) < 2;
  await page.waitForFunction(hasMoved, [middle, y - 100]);

  await page.getByRole("listbox").evaluate((gallery) => gallery.scrollTo(0, 0));
  await shape(page, 1).waitFor();
  await goTo(page, "7204875");
  await page.getByText("Give a number from 1 to 7,204,874.").waitFor();
});

test("indexing can be cancelled and continued, and a newer size wins", async () => {
  const page = await openList(site, 4);
  await chooseSize(page, 16);
  await shape(page, 1).waitFor();
  await press(page, "Cancel");
  await page.getByText("Stopped before the end.").waitFor();
  await press(page, "Continue");
  await chooseSize(page, 11);
  await headline(page, "33,896 undecominoes");
});

test("a worker that dies leaves the list, and the index goes on when asked", async () => {
  const page = await openList(site, 4);
  await killNextWorker(page);
  await chooseSize(page, 10);
  await retryAfterDeath(page);
  await headline(page, "9,189 decominoes");
});

test("the gallery and the pad work by keyboard", async () => {
  const page = await openList(site, 4);
  await page.getByRole("listbox").press("End");
  await page.keyboard.press("Enter");
  await inspectorSays(page, "O4");
  await page.getByRole("application").press("ArrowRight");
  await page.keyboard.press("Space");
  await inspectorSays(page, "Perimeter");
  await headline(page, "18 pentominoes");
});

test("shapes are picked in order, across sizes, and stay in the link", async () => {
  const page = await openList(site, 4);
  await pick(page, 7, 1, 4, 1);
  await press(page, "More cells");
  await shape(page, 1).click();
  await showChain(page, await linkOf(page));
  await page.getByText("3 picked").waitFor();
  const picks = page.getByRole("button", { name: /^Remove/ });
  const names = await picks.evaluateAll((all) => all.map((each) => each.title.slice(7, 9)));
  assert.deepEqual(names, ["O4", "T4", "I5"]);
  await shape(page, 2).click();
  const outline = (number) =>
    shape(page, number).evaluate((card) => getComputedStyle(card).boxShadow);
  assert.equal(await outline(1), "none");
  assert.notEqual(await outline(2), "none");
  await assertAccessible(page);
});

test("picked shapes lead to a tiling, even if the first worker dies", async () => {
  const page = await openList(site, 4);
  await press(page, "Pick", "All");
  await killNextWorker(page);
  await press(page, "Tile with them");
  await retryAfterDeath(page);
  await page.waitForURL(/#1t/);
  await page.goBack();
  await page.getByText("7 picked").waitFor();
});

test("the search is explained candidate by candidate", async () => {
  const page = await openList(site, 4);
  await page.setViewportSize(PHONE.viewport);
  await press(page, "How they are found");
  await page.getByText("It is shape 1 of the full list.").waitFor();
  await page.getByRole("button", { name: /^Not connected/ }).click();
  await page.getByText("Every cell has a neighbour, but").waitFor();
  await page.getByRole("button", { name: /^A turn/ }).click();
  await page.getByText(/^It is shape \d again, turned\.$/).waitFor();
  await page.getByRole("slider").press("End");
  const kept = page.getByRole("dialog").getByRole("listitem");
  assert.equal(await kept.count(), 7);
  assert.equal(await kept.and(page.getByLabel(/^O4/)).textContent(), "7");
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await assertFitsWidth(page);
});

test("a Japanese headline breaks only between its words", async () => {
  const page = await site.playground("1s261F221369bEr", { ...PHONE, locale: "ja-JP" });
  const headline = page.getByRole("heading", { name: "35 種類中 11 種類" });
  const lines = await headline.evaluate(({ firstChild: text }) => {
    const range = new Range();
    range.setStart(text, text.data.indexOf("11"));
    range.setEnd(text, text.length);
    return range.getClientRects().length;
  });
  assert.equal(lines, 1);
});
