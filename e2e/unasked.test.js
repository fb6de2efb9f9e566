// Work that nobody asked for, and workers that fail to arrive.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./support/actions.js";
import { results, useBlog } from "./support/blog.js";
import { buttonNamed, toolInView, useSite } from "./support/browser.js";
import { becomes } from "./support/checks.js";
import { call } from "./support/functions.js";
import { PENTOMINOES } from "./support/shapes.js";
import { holdWorkers } from "./support/tab.js";

const site = useSite();
const blog = useBlog(site);

const rectangle = (width, height) => `${"#".repeat(width)}\n`.repeat(height);
const tiling = (pieces, region) =>
  `<popomino-tiling pieces="${pieces}">${region}</popomino-tiling>`;
/** It has no tiling, and no search finds that out in hours. */
const ENDLESS = tiling("T4:any", rectangle(46, 44));
const EASY = tiling("I2:any", rectangle(4, 2));
const FAR_BELOW = `<div style="height: 9000px"></div>`;

/** Keeps in `tasks` the name of each task that a worker is given. */
function countTasks(page) {
  return page.addInitScript(() => {
    window.tasks = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.task) window.tasks.push(message.task.name);
      postMessage.call(this, message);
    };
  });
}

const tasksOf = (page) => page.evaluate(() => window.tasks);

test("a widget below the fold works only once it is seen, and then offers to go on", async () => {
  const page = await blog.post(EASY + FAR_BELOW + ENDLESS, { prepare: countTasks });
  await page.getByText("5 tilings").waitFor();
  const far = page.locator("popomino-tiling").last();
  await far.getByText("Searching").first().waitFor();
  assert.deepEqual(await tasksOf(page), ["FindTilings", "CountTilings"]);

  await far.scrollIntoViewIfNeeded();
  await press(far, "Keep searching");
  await buttonNamed(far, "Cancel").waitFor();
  // A brief search, one with every method, and the one that was asked for.
  assert.deepEqual((await tasksOf(page)).slice(2), Array(3).fill("FindTilings"));
});

test("a hidden tab works only once it is shown", async () => {
  const prepare = async (page) => {
    await countTasks(page);
    await page.addInitScript(() =>
      Object.defineProperty(document, "hidden", { value: true, writable: true }),
    );
  };
  const page = await blog.post(EASY, { prepare });
  await page.getByText("Searching").first().waitFor();
  await page.waitForLoadState("networkidle");
  assert.deepEqual(await tasksOf(page), []);
  await page.evaluate(() => {
    document.hidden = false;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.getByText("5 tilings").waitFor();
});

test("a script that waits for a widget below the fold gets its result", async () => {
  const page = await blog.post(FAR_BELOW + EASY);
  const [result] = await results(page);
  assert.equal(result.pieces.length, 4);
});

test("a long list below the fold is indexed only once it is seen", async () => {
  const list = `<popomino-shapes n="12" kind="free"></popomino-shapes>`;
  const page = await blog.post(FAR_BELOW + list, { prepare: countTasks });
  await page.getByText(/\d\+ dodecominoes/).waitFor();
  await page.waitForLoadState("networkidle");
  assert.deepEqual(await tasksOf(page), []);
  await page.locator("popomino-shapes").scrollIntoViewIfNeeded();
  await page.getByText("63,600 dodecominoes").waitFor();
});

test("a count that is too long for its allowance stops alike everywhere, and can go on", async () => {
  const page = await blog.post(tiling("L4:any", rectangle(16, 13)).repeat(2), {
    viewport: { width: 800, height: 2000 },
  });
  const offers = buttonNamed(page, "Count them all");
  await becomes(() => offers.count(), 2);
  await offers.first().click();
  await page.getByText(/^[\d,]+ tilings$/).waitFor();
});

test("a count that is still growing gets into no title", async () => {
  const page = await site.playground(PENTOMINOES);
  await holdWorkers(page);
  await toolInView(page).evaluate((element) => element.setAttribute("n", "12"));
  await page.getByText(/\d\+ dodecominoes/).waitFor();
  await becomes(() => page.title(), /^dodecominoes/i);
});

for (const file of ["worker-*.js", "tiler_bg-*.wasm"]) {
  test(`after ${file} has failed to load once, workers are used again`, async () => {
    const prepare = async (page) => {
      await countTasks(page);
      await page.clock.install();
      await page.context().route(`**/${file}`, (route) => route.abort());
    };
    const page = await blog.post("", { prepare });
    const tile = async () => {
      const outcome = await call(page, "tile", "##", { pieces: "I2" });
      return outcome.tiling ? "tiled" : outcome;
    };
    assert.equal(await tile(), file.startsWith("worker") ? "tiled" : "load-failed");

    await page.context().unrouteAll();
    await page.clock.fastForward(10_000);
    const before = (await tasksOf(page)).length;
    assert.equal(await tile(), "tiled");
    assert.equal((await tasksOf(page)).length, before + 1);
  });
}
