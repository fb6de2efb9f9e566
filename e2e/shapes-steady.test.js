// What the Shapes tool must not do behind the user's back: edit, move a button, drop the focus, or
// leave old words on screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./support/actions.js";
import { useBlog } from "./support/blog.js";
import { assertStayPut, dragFinger } from "./support/board.js";
import { PHONE, buttonNamed, drawn, eventually, linkOf, useSite } from "./support/browser.js";
import { alertSaying } from "./support/checks.js";
import {
  PENTOMINOES,
  chooseSize,
  fromMenu,
  goTo,
  headline,
  inspector,
  inspectorSays,
  openList,
  pick,
  shape,
  showText,
} from "./support/shapes.js";
import { holdWorkers, killNextWorker } from "./support/tab.js";

const site = useSite();
const { post } = useBlog(site);

const assertFocused = (locator) => locator.and(locator.page().locator(":focus")).waitFor();

/** Presses `button` again and again, and finds it where it was each time. */
async function pressInPlace(button, presses) {
  await button.scrollIntoViewIfNeeded();
  await button.hover();
  for (let time = 0; time < presses; time++) await assertStayPut([button], () => button.click());
}

test("a swipe over the pad scrolls and edits nothing, unless the finger was painting", async () => {
  const page = await site.playground(PENTOMINOES, PHONE);
  const pad = page.getByRole("application");
  const centred = async () => {
    await eventually(async () => {
      await pad.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const before = await pad.boundingBox();
      await drawn(page, 5);
      assert.deepEqual(await pad.boundingBox(), before);
    });
    return pad.boundingBox();
  };
  const swipeDown = async () => {
    const { x, y } = await centred();
    await dragFinger(page, { x: x + 20, y: y + 20 }, { x: x + 20, y: y + 120 }, 10);
    return y;
  };
  const assertSwipeScrolls = async () => {
    const link = await linkOf(page);
    const top = await swipeDown();
    await eventually(async () => assert.ok((await pad.boundingBox()).y > top + 40));
    assert.equal(await linkOf(page), link);
  };

  await assertSwipeScrolls();
  await shape(page, 2).click();
  await inspectorSays(page, "Perimeter");
  await assertSwipeScrolls();

  await centred();
  await pad.tap({ position: { x: 260, y: 20 } });
  await inspectorSays(page, "Not connected");
  const link = await linkOf(page);
  const top = await swipeDown();
  await eventually(async () => assert.notEqual(await linkOf(page), link));
  assert.equal((await pad.boundingBox()).y, top);

  await shape(page, 1).click();
  await assertSwipeScrolls();
});

const PAD_COLUMNS = 7;
const PLACES = {
  playground: () => site.playground(PENTOMINOES, PHONE),
  post: () => post(`<popomino-shapes n="5" editable></popomino-shapes>`, PHONE),
};

for (const [place, open] of Object.entries(PLACES)) {
  test(`in a phone's ${place}, the pad stays under the finger until room is asked for`, async () => {
    const page = await open();
    const pad = page.getByRole("application");
    await page.getByRole("option", { name: /^1:/ }).waitFor();
    await pad.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const box = await pad.boundingBox();
    const side = box.width / PAD_COLUMNS;
    const tap = async (column, row) => {
      await page.touchscreen.tap(box.x + (column + 0.5) * side, box.y + (row + 0.5) * side);
      await drawn(page, 3);
      assert.deepEqual(await pad.boundingBox(), box);
    };
    for (const column of [0, 1, 2, 3, 6, 4, 5]) await tap(column, 2);
    await inspectorSays(page, "1111111");
    await buttonNamed(page, "More room").tap();
    await inspectorSays(page, "Paint here");
    assert.ok((await pad.boundingBox()).height < box.height);

    await buttonNamed(page, "Fewer cells").tap();
    assert.equal(await page.locator(".list.held").count(), 0);
  });
}

test("clearing the picks or the drawing is told, and the offer of Undo ends with the next edit", async () => {
  const page = await openList(site, 4);
  await shape(page, 4).click();
  await press(page, "Pick", "All", "Clear");
  await press(alertSaying(page, "Picked shapes removed: 7."), "Undo");
  await page.getByText("7 picked").waitFor();

  await press(page, "Clear the drawing");
  await alertSaying(page, "Cells cleared: 4.").waitFor();
  await press(page, "Shape as text");
  await showText(page, "O4");
  await alertSaying(page, "Cells cleared").waitFor({ state: "detached" });
});

test("a message goes with the list or the cell that it spoke of", async () => {
  const page = await openList(site, 6);
  await goTo(page, "61");
  await alertSaying(page, "from 1 to 60").waitFor();
  await press(page, "More cells", "Go to #");
  await alertSaying(page, "Give a number").waitFor({ state: "detached" });
  await page.keyboard.press("Escape");

  await killNextWorker(page);
  await chooseSize(page, 10);
  await alertSaying(page, "The computation stopped").waitFor();
  await press(page, "Continue");
  await headline(page, "9,189 decominoes");
  assert.equal(await alertSaying(page, "The computation stopped").count(), 0);

  const pad = page.getByRole("application");
  await pad.press("Space");
  await pad.getByText(/: painted$/).waitFor();
  await page.keyboard.press("Control+z");
  await pad.getByText(/: empty$/).waitFor();
});

test("a button that is pressed again and again stays where it is", async () => {
  const page = await openList(site, 4);
  await pick(page, 1, 2, 3, 4, 5, 6, 7);
  await press(page, "Pick");
  await pressInPlace(buttonNamed(inspector(page), "Undo"), 7);

  await press(page, "How they are found");
  const lonely = page.getByRole("button", { name: /^A lone cell/ });
  await lonely.waitFor();
  await assertStayPut([lonely], () => page.getByRole("slider").press("End"));
  await page.keyboard.press("Escape");

  await page.setViewportSize(PHONE.viewport);
  await press(page, "Filter");
  await page.getByRole("button", { name: "Only 7" }).first().waitFor();
  await pressInPlace(page.getByRole("checkbox", { name: /^Mirror/ }), 2);
  await page.keyboard.press("Escape");

  await shape(page, 1).click();
  await press(page, "Pop it in a chain");
  await page.locator("dialog canvas").waitFor();
  await holdWorkers(page);
  await pressInPlace(page.getByLabel("In any order"), 2);

  const widget = await post(`<popomino-shapes n="8"></popomino-shapes>`);
  await pressInPlace(buttonNamed(widget, "Next page"), 4);
});

test("All adds to the earlier picks, and the focus outlasts a button that goes", async () => {
  const page = await openList(site, 4);
  await shape(page, 7).click();
  await pick(page, 1);
  await press(page, "Fewer cells", "All");
  await page.getByText("3 picked").waitFor();

  await press(page, "Pick");
  await buttonNamed(page, "Clear").press("Enter");
  await assertFocused(page.getByRole("listbox"));
  await buttonNamed(page, "Find it in its list").press("Enter");
  await assertFocused(page.getByRole("application"));
  // As with Caps Lock on.
  await page.keyboard.press("Control+Z");
  await headline(page, "2 trominoes");
});

test("the focus outlasts every control that goes", async () => {
  const page = await openList(site, 4);
  const [gallery, pad] = [page.getByRole("listbox"), page.getByRole("application")];
  await shape(page, 1).click();
  await buttonNamed(page, "Clear the drawing").press("Enter");
  await assertFocused(pad);
  for (const name of ["Fill a region", "Save as SVG"]) {
    await shape(page, 1).click();
    await buttonNamed(page, name).press("Control+z");
    await assertFocused(pad);
  }
  await chooseSize(page, 6);
  await buttonNamed(page, "Go to #").press("Control+z");
  await assertFocused(gallery);

  const release = await holdWorkers(page);
  await chooseSize(page, 10);
  await fromMenu(page, "Text");
  await buttonNamed(page.locator(".exporting"), "Cancel").press("Enter");
  await assertFocused(buttonNamed(page, "Save, print"));
  await buttonNamed(page.locator(".indexing"), "Cancel").focus();
  await release();
  await assertFocused(gallery);
});

test("a search's Cancel hands the focus on", async () => {
  const page = await openList(site, 5);
  await holdWorkers(page);
  await shape(page, 1).click();
  await buttonNamed(inspector(page), "Cancel").press("Enter");
  await assertFocused(inspector(page).locator("summary"));
  await buttonNamed(page, "Keep searching").press("Enter");
  await assertFocused(inspector(page).locator("summary"));
});
