import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./support/actions.js";
import { resultOf } from "./support/board.js";
import { PHONE, assertAccessible, buttonNamed, useSite } from "./support/browser.js";
import { becomes } from "./support/checks.js";
import { call } from "./support/functions.js";
import { openList, pick } from "./support/shapes.js";
import { holdWorkers, killNextWorker, retryAfterDeath } from "./support/tab.js";

const site = useSite();

function shapesOf({ steps }) {
  return steps.map(({ groups }) => groups.map(({ shape }) => shape).join("+"));
}

test("the playground opens on an all clear of the twelve pentominoes", async () => {
  const page = await site.playground();
  const result = await resultOf(page);
  const letters = shapesOf(result).map((name) => name.replace(/5'?$/, ""));
  assert.equal(letters.toSorted().join(""), "FILNPTUVWXYZ");
  assert.equal(result.allClear, true);
});

/** Picks shapes of `n` cells by their places in the gallery, and asks for their chain. */
async function composeFromGallery(n, places) {
  const page = await openList(site, n);
  await pick(page, ...places);
  await press(page, "Pop them in a chain");
  return page;
}

test("shapes picked in the gallery become a chain, and Another gives a new one on a retry", async () => {
  const page = await composeFromGallery(4, [7, 5, 1]);
  const drawn = page.locator(`dialog canvas:not([width="0"])`);
  const picture = () => drawn.evaluate((canvas) => canvas.toDataURL());
  const first = await picture();
  await assertAccessible(page);
  await killNextWorker(page);
  await press(page, "Another");
  await retryAfterDeath(page);
  assert.notEqual(await picture(), first);

  await press(page, "Open this chain");
  await page.locator(".steps").waitFor();
  const result = await resultOf(page);
  assert.deepEqual(shapesOf(result), ["O4", "Z4", "I4"]);
});

test("a press on Open straight after Another opens that other chain, from the top", async () => {
  const page = await composeFromGallery(4, [7, 5, 1]);
  await page.locator("dialog canvas").waitFor();
  await page.setViewportSize(PHONE.viewport);
  await page.evaluate(() => scrollTo(0, 300));
  const release = await holdWorkers(page);
  await press(page, "Another", "Open this chain");
  await release();
  await page.waitForURL(/#1c/);
  await becomes(() => page.evaluate(() => scrollY), 0);
  const board = await call(page, "compose", ["O4", "Z4", "I4"], { flip: false, seed: 1 });
  assert.deepEqual((await resultOf(page)).board, (await call(page, "simulate", board)).board);
});

test("a shape that cannot pop is refused with the reason", async () => {
  const page = await composeFromGallery(3, [1]);
  await page.getByText("I3 cannot pop").waitFor();
  assert.equal(await buttonNamed(page, "Open this chain").getAttribute("aria-disabled"), "true");
});

test("compose() gives a chain of those shapes, the same for the same seed", async () => {
  const page = await site.playground();
  const compose = () => call(page, "compose", ["S4", "W5", "L4"], { flip: false, seed: 3 });
  const board = await compose();
  assert.deepEqual(shapesOf(await call(page, "simulate", board)), ["S4", "W5", "L4"]);
  assert.deepEqual(await compose(), board);
});
