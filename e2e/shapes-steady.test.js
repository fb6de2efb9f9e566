// What the Shapes tool must not do behind the user's back: edit, move a button, drop the focus, or
// leave old words on screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBlog } from "./support/blog.js";
import { PHONE, buttonNamed, eventually, linkOf, useSite } from "./support/browser.js";
import {
  chooseSize,
  fromMenu,
  headline,
  holdWorkers,
  inspector,
  inspectorSays,
  shape,
  showText,
} from "./support/shapes.js";
import { killNextWorker, useTab } from "./support/tab.js";

const site = useSite();
const { post } = useBlog(site);
const openTool = useTab(site);

const openList = (n) => openTool("Shapes", "", { n, kind: "one-sided" });
const alertSaying = (page, words) => page.getByRole("alert").filter({ hasText: words });
const assertFocused = (locator) => locator.and(locator.page().locator(":focus")).waitFor();

/** Presses `button` again and again, and finds it where it was each time. */
async function assertStaysPut(button, presses) {
  await button.scrollIntoViewIfNeeded();
  await button.hover();
  const box = await button.boundingBox();
  for (let press = 0; press < presses; press++) {
    await button.click();
    assert.deepEqual(await button.boundingBox(), box);
  }
}

test("a swipe over the pad scrolls and edits nothing, unless the finger was painting", async () => {
  const page = await site.playground("1s2502MOFbh", PHONE);
  const protocol = await page.context().newCDPSession(page);
  const pad = page.getByRole("application");
  const touch = (type, ...touchPoints) =>
    protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
  const centred = async () => {
    await eventually(async () => {
      await pad.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const before = await pad.boundingBox();
      await pad.evaluate(async () => {
        for (let frames = 0; frames < 5; frames++) await new Promise(requestAnimationFrame);
      });
      assert.deepEqual(await pad.boundingBox(), before);
    });
    return pad.boundingBox();
  };
  const swipeDown = async () => {
    const { x, y } = await centred();
    await touch("touchStart", { x: x + 20, y: y + 20 });
    for (let down = 30; down <= 120; down += 10) {
      await touch("touchMove", { x: x + 20, y: y + down });
    }
    await touch("touchEnd");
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

test("clearing the picks or the drawing is told, and the offer of Undo ends with the next edit", async () => {
  const page = await openList(4);
  await shape(page, 4).click();
  await buttonNamed(page, "Pick").click();
  await buttonNamed(page, "All").click();
  await buttonNamed(page, "Clear").click();
  await buttonNamed(alertSaying(page, "Picked shapes removed: 7."), "Undo").click();
  await page.getByText("7 picked").waitFor();

  await buttonNamed(page, "Clear the drawing").click();
  await alertSaying(page, "Cells cleared: 4.").waitFor();
  await buttonNamed(page, "Shape as text").click();
  await showText(page, "O4");
  await alertSaying(page, "Cells cleared").waitFor({ state: "detached" });
});

test("a message goes with the list or the cell that it spoke of", async () => {
  const page = await openList(6);
  await buttonNamed(page, "Go to #").click();
  await page.getByLabel("Number of the shape").fill("61");
  await page.keyboard.press("Enter");
  await alertSaying(page, "from 1 to 60").waitFor();
  await buttonNamed(page, "More cells").click();
  await buttonNamed(page, "Go to #").click();
  await alertSaying(page, "Give a number").waitFor({ state: "detached" });
  await page.keyboard.press("Escape");

  await killNextWorker(page);
  await chooseSize(page, 10);
  await alertSaying(page, "The computation stopped").waitFor();
  await buttonNamed(page, "Continue").click();
  await headline(page, "9,189 decominoes");
  assert.equal(await alertSaying(page, "The computation stopped").count(), 0);

  const pad = page.getByRole("application");
  await pad.press("Space");
  await pad.getByText(/: painted$/).waitFor();
  await page.keyboard.press("Control+z");
  await pad.getByText(/: empty$/).waitFor();
});

test("a button that is pressed again and again stays where it is", async (t) => {
  const page = await openList(4);
  await buttonNamed(page, "Pick").click();
  for (const number of [1, 2, 3, 4, 5, 6, 7]) await shape(page, number).click();
  await buttonNamed(page, "Pick").click();
  await assertStaysPut(buttonNamed(inspector(page), "Undo"), 7);

  await buttonNamed(page, "How they are found").click();
  const lonely = page.getByRole("button", { name: /^A lone cell/ });
  await lonely.waitFor();
  const box = await lonely.boundingBox();
  await page.getByRole("slider").press("End");
  assert.deepEqual(await lonely.boundingBox(), box);
  await page.keyboard.press("Escape");

  await page.setViewportSize(PHONE.viewport);
  await buttonNamed(page, "Filter").click();
  await page.getByRole("button", { name: "Only 7" }).first().waitFor();
  await assertStaysPut(page.getByRole("checkbox", { name: /^Mirror/ }), 2);
  await page.keyboard.press("Escape");

  await shape(page, 1).click();
  await buttonNamed(page, "Pop it in a chain").click();
  await page.locator("dialog canvas").waitFor();
  await holdWorkers(t, page);
  await assertStaysPut(page.getByLabel("In any order"), 2);

  const widget = await post(`<popomino-shapes n="8"></popomino-shapes>`);
  await assertStaysPut(buttonNamed(widget, "Next page"), 4);
});

test("the focus outlasts every control that goes", async (t) => {
  const page = await openList(4);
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

  const release = await holdWorkers(t, page);
  await chooseSize(page, 10);
  await fromMenu(page, "Text");
  await buttonNamed(page.locator(".exporting"), "Cancel").press("Enter");
  await assertFocused(buttonNamed(page, "Save, print"));
  await buttonNamed(page.locator(".indexing"), "Cancel").focus();
  await release();
  await assertFocused(gallery);
});

test("a search's Cancel hands the focus on", async (t) => {
  const page = await openList(5);
  await holdWorkers(t, page);
  await shape(page, 1).click();
  await buttonNamed(inspector(page), "Cancel").press("Enter");
  await assertFocused(inspector(page).locator("summary"));
  await buttonNamed(page, "Keep searching").press("Enter");
  await assertFocused(inspector(page).locator("summary"));
});
