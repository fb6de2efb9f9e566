// A seeded run of clicks, drags, keys and resizes. Any error that the page raises fails the test.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dragMouse } from "./support/board.js";
import {
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
  toolInView,
  useSite,
} from "./support/browser.js";
import { TOOLS, switchTo } from "./support/tab.js";

const site = useSite();

const STEPS = Number(process.env.RANDOM_STEPS ?? 120);
const CHECKED_CHANGES = 4;
const SEED = Number(process.env.RANDOM_SEED ?? 1);
const KEYS =
  "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Tab Escape Delete Control+z Control+y r g x z f k j l 3 9";

/** For each page, the scripts that it is waiting for. */
const downloads = new WeakMap();

function watchDownloads(page) {
  const waiting = new Set();
  downloads.set(page, waiting);
  page.on("request", (request) => {
    const isOwnScript = request.resourceType() === "script" && !request.url().includes("worker");
    if (isOwnScript) waiting.add(request);
  });
  for (const end of ["requestfinished", "requestfailed"]) {
    page.on(end, (request) => waiting.delete(request));
  }
}

function generator(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** These are no change of their own, or make theirs only when a search has ended. */
const UNCHECKED =
  /^(Control\+[zy]|Undo|Redo|Paint|Play|Practice|Next puzzle|Set a puzzle|Edit this puzzle|Easy|Medium|Hard|Enter|Space)$|Tile with|Fill a region|Pop them/;

/** `avoided` matches the keys and the buttons that are left alone. */
async function act(page, below, avoided = /^(?!)/) {
  const keys = KEYS.split(" ").filter((key) => !avoided.test(key));
  const pick = (items) => items[below(items.length)];
  const { width, height } = page.viewportSize();
  const somewhere = () => ({ x: below(width), y: 60 + below(height - 60) });
  const actions = [
    () => dragMouse(page, somewhere(), somewhere(), { button: pick(["left", "left", "right"]) }),
    () => page.keyboard.press(pick(keys)),
    () => page.keyboard.press(pick(keys)),
    pressSomeButton,
    pressSomeButton,
    () => page.setViewportSize({ width: pick([360, 768, 1280]), height: pick([560, 820]) }),
  ];
  function pressSomeButton() {
    const buttons = page.locator(
      ":is(main button, main summary, dialog button, .popomino > div :is(button, summary)):visible",
    );
    const press = (all, [share, avoided]) => {
      const allowed = all.filter((it) => !avoided.test(it.ariaLabel ?? it.textContent));
      allowed[Math.floor(allowed.length * share)]?.click();
    };
    return buttons.evaluateAll(press, [below(1000) / 1000, avoided]);
  }
  await pick(actions)();
}

/** Presses the first of these that a pointer could reach, without scrolling to it. */
function pressIfThere(buttons) {
  return buttons.filter({ visible: true }).evaluateAll((all) => all[0]?.click());
}

/** Whatever the run has left open or half done, such as a dialog with a caption in it, is over. */
async function settle(page) {
  await eventually(async () => {
    // A dialog that was asked for may still be on its way.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const isLoading = downloads.get(page).size > 0;
    const dialogs = page.locator("dialog");
    await dialogs.evaluateAll((all) => all.forEach((it) => it.close()));
    assert.ok(!isLoading && (await dialogs.count()) === 0);
  });
  await page.evaluate(() => document.activeElement?.blur());
}

/** Visits every tab, hovers over the board, steps the playback and opens Share. */
async function lookAround(page) {
  const tabs = toolInView(page).getByRole("group", { name: "Mode" }).getByRole("button");
  const current = await tabs.evaluateAll((all) => all.findIndex((it) => it.ariaPressed === "true"));
  for (const index of [...Array(await tabs.count()).keys(), current]) {
    await pressIfThere(tabs.nth(index));
    await page.mouse.move(120 + 20 * index, 300);
    await pressIfThere(buttonNamed(page, "Step forward"));
  }
  await pressIfThere(buttonNamed(page, "Share"));
  await page.getByRole("dialog").waitFor();
  await settle(page);
}

/** Looking changes nothing, and a change is undone by one Undo and done again by one Redo. */
async function changeAndCheck(page, below) {
  const before = await linkOf(page);
  await lookAround(page);
  assert.equal(await linkOf(page), before, "looking changed the link");

  while ((await linkOf(page)) === before) {
    await act(page, below, UNCHECKED);
    await settle(page);
  }
  const after = await linkOf(page);
  // A shape of a chain opens in another tool, which has an Undo of its own.
  if (after[1] !== before[1]) return page.goBack();
  await lookAround(page);
  await page.keyboard.press("Control+z");
  assert.equal(await linkOf(page), before, "one Undo did not take the change back");
  await page.keyboard.press("Control+y");
  assert.equal(await linkOf(page), after, "one Redo did not bring the change back");
}

async function openTab(tab) {
  const page = await site.playground();
  watchDownloads(page);
  await page.evaluate(() => (window.print = () => {}));
  // Links to other sites stay unfollowed.
  await page.context().route(
    (url) => url.hostname !== "127.0.0.1",
    (route) => route.abort(),
  );
  await switchTo(page, tab);
  return page;
}

for (const tab of Object.keys(TOOLS)) {
  test(`random use of ${tab} raises no error, and leaves a link that opens`, async () => {
    const page = await openTab(tab);
    const below = generator(SEED);
    for (let step = 0; step < STEPS; step++) await act(page, below);

    const address = await currentAddress(page);
    const reopened = await site.visit(address);
    assert.ok(address.endsWith(await linkOf(reopened)));
  });

  test(`in random use of ${tab}, looking changes nothing and each change is undone`, async () => {
    const page = await openTab(tab);
    const below = generator(SEED);
    for (let change = 0; change < CHECKED_CHANGES; change++) await changeAndCheck(page, below);
  });
}
