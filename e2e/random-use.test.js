// A seeded run of clicks, drags, keys and resizes. Any error that the page raises fails the test.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dragMouse } from "./support/board.js";
import { buttonNamed, currentAddress, toolInView, useSite } from "./support/browser.js";

const site = useSite();

const STEPS = Number(process.env.RANDOM_STEPS ?? 120);
const SEED = Number(process.env.RANDOM_SEED ?? 1);
const KEYS =
  "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Tab Escape Delete Control+z Control+y r g x z f k j l 3 9";

function generator(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

async function act(page, below) {
  const pick = (items) => items[below(items.length)];
  const { width, height } = page.viewportSize();
  const somewhere = () => ({ x: below(width), y: 60 + below(height - 60) });
  const actions = [
    () => dragMouse(page, somewhere(), somewhere(), { button: pick(["left", "left", "right"]) }),
    () => page.keyboard.press(pick(KEYS.split(" "))),
    () => page.keyboard.press(pick(KEYS.split(" "))),
    pressSomeButton,
    pressSomeButton,
    () => page.setViewportSize({ width: pick([360, 768, 1280]), height: pick([560, 820]) }),
  ];
  function pressSomeButton() {
    const buttons = page.locator(
      ":is(main button, main summary, dialog button, .popomino > div :is(button, summary)):visible",
    );
    return buttons.evaluateAll(
      (all, share) => all[Math.floor(all.length * share)]?.click(),
      below(1000) / 1000,
    );
  }
  await pick(actions)();
}

for (const tab of ["Chains", "Shapes", "Tiling"]) {
  test(`random use of ${tab} raises no error, and leaves a link that opens`, async () => {
    const page = await site.playground();
    await page.evaluate(() => (window.print = () => {}));
    // Links to other sites stay unfollowed.
    await page.context().route(
      (url) => url.hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    await buttonNamed(page.getByRole("navigation"), tab).click();
    const below = generator(SEED);
    for (let step = 0; step < STEPS; step++) await act(page, below);

    const address = await currentAddress(page);
    const reopened = await site.visit(address);
    assert.ok(address.endsWith(await toolInView(reopened).evaluate((element) => element.link)));
  });
}
