// Many widgets, many edits and a worker that dies.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARD, CHAIN, chains, useBlog } from "./support/blog.js";
import { eventually, useSite } from "./support/browser.js";
import { loadedFiles } from "./support/checks.js";
import { call, library } from "./support/functions.js";

const site = useSite();
const blog = useBlog(site);

const memory = (page) =>
  page.evaluate(() => window.probe.memories.map((it) => it.buffer.byteLength));

test("fifty widgets share one module, and draw nothing while idle or off screen", async () => {
  const page = await blog.post(CHAIN.repeat(50));
  assert.deepEqual(await chains(page), Array(50).fill(3));
  await page.waitForFunction(() => window.probe.drawn.size > 0);
  await eventually(async () => {
    const frames = await page.evaluate(() => window.probe.frames);
    await page.waitForTimeout(200);
    assert.equal(await page.evaluate(() => window.probe.frames), frames);
  });
  assert.ok((await page.evaluate(() => window.probe.drawn.size)) <= 3);
  assert.equal((await memory(page)).length, 1);
  assert.deepEqual((await loadedFiles(page)).match(/\w+(?=_bg-)/g), ["chain"]);
});

test("a thousand mounts leak no memory", async () => {
  const page = await blog.post("");
  const mount = async ([board, times]) => {
    // Held, so that nothing is freed by the garbage collector instead.
    window.held ??= [];
    for (let done = 0; done < times; done++) {
      const element = document.createElement("popomino-chain");
      window.held.push(element);
      element.textContent = board;
      document.body.append(element);
      await element.ready;
      element.remove();
    }
  };
  await page.evaluate(mount, [BOARD, 20]);
  const before = await memory(page);
  await page.evaluate(mount, [BOARD, 1000]);
  assert.deepEqual(await memory(page), before);
});

test("a thousand edits leak no memory", async () => {
  const page = await blog.post(CHAIN.replace(">", " editable>"));
  await page.getByRole("application").click({ position: { x: 150, y: 100 } });
  const edit = (element, times) => {
    let changes = 0;
    element.addEventListener("change", () => changes++);
    const press = (name) => element.shadowRoot.querySelector(`[aria-label=${name}]`).click();
    for (let done = 0; done < times; done += 2) ["Undo", "Clear"].forEach(press);
    return changes;
  };
  await page.locator("popomino-chain").evaluate(edit, 20);
  const before = await memory(page);
  assert.equal(await page.locator("popomino-chain").evaluate(edit, 1000), 1000);
  assert.deepEqual(await memory(page), before);
});

test("a worker that dies gives an error, and the next try works", async () => {
  const page = await blog.post("");
  const started = page.waitForEvent("worker");
  const outcome = (await library(page)).evaluate(({ count }) =>
    count(34, { onProgress: () => (window.isRunning = true) }).catch((error) => error.code),
  );
  const worker = await started;
  await page.waitForFunction(() => window.isRunning);
  // As running out of memory does, this throws in the middle of the job.
  await worker.evaluate(() => {
    self.MessageChannel = function () {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  assert.equal(await outcome, "worker-failed");
  assert.equal(await call(page, "count", 12, { kind: "free" }), 63_600n);
});
