// The playground around the tools: double clicks, notices, the focus, the title and small screens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { closeDialog, paste, press, typeCode } from "./support/actions.js";
import {
  THREE_CHAIN,
  THREE_CHAIN_ROWS,
  cellCenter,
  clickCell,
  paintedRows,
  waitForPosition,
} from "./support/board.js";
import {
  PHONE,
  buttonNamed,
  drawn,
  eventually,
  openDialog,
  pressInHeader,
  toolInView,
  useSite,
} from "./support/browser.js";
import { assertFitsWidth, becomes } from "./support/checks.js";
import { openList } from "./support/shapes.js";

const site = useSite();

/** As a hand does it, with time for the page to change between the halves. */
async function doubleClick(page, { x, y }, between = () => drawn(page)) {
  await page.mouse.click(x, y);
  await between();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const name of ["Share", "Examples", "Saved", "Open…"]) {
  test(`a double click on ${name} leaves one dialog open`, async () => {
    const page = await site.playground();
    await page.evaluate(() => {
      window.dialogs = [];
      const { showModal } = HTMLDialogElement.prototype;
      HTMLDialogElement.prototype.showModal = function () {
        window.dialogs.push(this);
        showModal.call(this);
      };
    });
    const areOpen = () => page.evaluate(() => window.dialogs.map(({ open }) => open));
    // The first time it has to load, and the second time it is there before the second click.
    for (const expected of [[true], [false, true]]) {
      if (!(await buttonNamed(page, name).isVisible())) await press(page, "Menu");
      await doubleClick(page, await middleOf(buttonNamed(page, name)));
      await page.getByRole("dialog").waitFor();
      await drawn(page);
      assert.deepEqual(await areOpen(), expected);
      await closeDialog(page);
    }
  });
}

test("a dialog that is asked for again while it loads opens once", async () => {
  const page = await site.playground();
  const held = [];
  await page.route("**/*.wasm", (route) => held.push(route));
  for (let time = 0; time < 2; time++) await pressInHeader(page, "Share");
  await eventually(() => held[0].continue());
  await page.getByRole("dialog").first().waitFor();
  assert.equal(await page.locator("dialog[open]").count(), 1);
});

test("a double click on Count starts it, and does not cancel", async () => {
  const page = await openList(site, 5);
  const card = page.locator("details", { hasText: "Counts" });
  await card.locator("summary").click();
  const target = card.getByLabel("up to");
  await target.selectOption(await target.locator("option").last().getAttribute("value"));
  const [count, cancel] = [buttonNamed(card, "Count"), buttonNamed(card, "Cancel")];
  await doubleClick(page, await middleOf(count), () => cancel.waitFor());
  await drawn(page);
  assert.equal(await cancel.count(), 1);
  // A click that does cancel shows as soon.
  await cancel.click();
  await drawn(page);
  assert.equal(await cancel.count(), 0);
});

test("a double click that closes a dialog does not paint the board behind it", async () => {
  const page = await site.playground(THREE_CHAIN);
  const cell = await cellCenter(page, 3, 9);
  const close = buttonNamed(await openDialog(page, "Examples"), "Close");
  const moveTo = ({ style }, { x, y }) =>
    Object.assign(style, { position: "fixed", zIndex: 1, left: `${x - 20}px`, top: `${y - 20}px` });
  await close.evaluate(moveTo, cell);
  await page.mouse.dblclick(cell.x, cell.y);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.deepEqual(await paintedRows(page), THREE_CHAIN_ROWS);
});

test("Undo, a step and the speed act on every quick click", async () => {
  const page = await site.playground(THREE_CHAIN);
  for (const column of [1, 6]) {
    await clickCell(page, column, 9);
  }
  await buttonNamed(page, "Undo").dblclick();
  assert.deepEqual(await paintedRows(page), THREE_CHAIN_ROWS);
  await buttonNamed(page, "Step forward").dblclick();
  await waitForPosition(page, "2 / 3");

  const speed = page.locator("button.speed");
  const seen = [await speed.textContent()];
  await doubleClick(page, await middleOf(speed), async () => seen.push(await speed.textContent()));
  assert.equal(new Set([...seen, await speed.textContent()]).size, 3);
});

test("a notice moves nothing, and goes with the next edit", async () => {
  const page = await site.playground(THREE_CHAIN);
  const board = page.getByRole("application");
  const place = await board.boundingBox();
  const pasteWithHeading = () => paste(page, ["My chain", ...THREE_CHAIN_ROWS].join("\n"));
  const damageAddress = () => typeCode(page, "1cOops");
  for (const [cause, words] of [
    [damageAddress, "This link is damaged"],
    [pasteWithHeading, "Skipped line 1"],
  ]) {
    await cause();
    await page.getByText(words).waitFor();
    assert.deepEqual(await board.boundingBox(), place);
    await board.click();
    await page.getByText(words).waitFor({ state: "detached" });
  }
});

test("the tool's keys work after each dialog of the header", async () => {
  const page = await site.playground(THREE_CHAIN);
  for (const name of ["Share", "Examples", "Saved", "Open…"]) {
    await press(page, "Clear");
    await press(await openDialog(page, name), "Close");
    await page.keyboard.press("Control+z");
    assert.deepEqual(await paintedRows(page), THREE_CHAIN_ROWS, name);
  }
});

test("the tab's title says what is on screen, and follows the language", async () => {
  const page = await site.playground(THREE_CHAIN);
  assert.equal(await page.title(), "3-chain · Popomino");
  for (const [language, title] of [
    ["日本語", "3連鎖"],
    ["한국어", "3연쇄"],
  ]) {
    await pressInHeader(page, language);
    await becomes(() => page.title(), `${title} · Popomino`);
  }
});

for (const locale of ["en-US", "ja-JP", "ko-KR", "zh-CN"]) {
  test(`in ${locale} each tool fits a screen of 320 px`, async () => {
    const viewport = { width: 320, height: 568 };
    const page = await site.playground("", { ...PHONE, deviceScaleFactor: 1, viewport, locale });
    for (const tool of ["chain", "shapes", "tiling"]) {
      await page.locator(`nav button[value=${tool}]`).click();
      await page.locator(`nav button[value=${tool}][aria-current=true]`).waitFor();
      await toolInView(page).evaluate((element) => element.ready);
      await assertFitsWidth(page, tool);
    }
  });
}

test("the header shows few buttons, and has the rest under its menu", async () => {
  const page = await site.playground(THREE_CHAIN);
  const header = page.locator("body > header");
  const names = (scope) => scope.getByRole("button").allTextContents();
  const tabs = ["Chains", "Shapes", "Tiling"];
  for (const [viewport, inView, tucked] of [
    [{ width: 1280, height: 800 }, ["Examples", "Help"], []],
    [PHONE.viewport, [], ["Examples", "Help"]],
  ]) {
    await page.setViewportSize(viewport);
    assert.deepEqual(await names(header), [...tabs, ...inView, "Share", ""]);
    await press(header, "Menu");
    const menu = await names(header.locator(".menu-panel"));
    assert.deepEqual(menu.slice(0, tucked.length + 2), [...tucked, "Open…", "Saved"]);
    assert.deepEqual(menu.slice(-4), ["English", "日本語", "한국어", "简体中文"]);
    await page.keyboard.press("Escape");
  }
});

test("no redraw of the page remakes or moves a tool's element", async () => {
  const page = await site.playground(THREE_CHAIN);
  await page.locator("main").evaluate((main) => {
    window.removed = 0;
    const count = (changes) => changes.forEach((it) => (window.removed += it.removedNodes.length));
    new MutationObserver(count).observe(main, { childList: true });
  });
  for (const [name, text] of [
    ["Shapes", "See every shape"],
    ["日本語", "正方形でできる形"],
    ["English", "See every shape"],
    ["Tiling", "Fill a region with pieces"],
  ]) {
    await pressInHeader(page, name);
    await page.getByText(text).waitFor();
  }
  assert.equal(await page.evaluate(() => window.removed), 0);
});
