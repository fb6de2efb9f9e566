import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  eventually,
  assertAccessible,
  buttonNamed,
  toolInView,
  useSite,
} from "./support/browser.js";
import { holdWorkers } from "./support/shapes.js";
import { killNextWorker, retryAfterDeath, useTab } from "./support/tab.js";

const site = useSite();
const openTool = useTab(site);

function shapesOf({ steps }) {
  return steps.map(({ groups }) => groups.map(({ shape }) => shape).join("+"));
}

test("the playground opens on an all clear of the twelve pentominoes", async () => {
  const page = await openTool();
  const result = await toolInView(page).evaluate((tool) => tool.result);
  const letters = shapesOf(result).map((name) => name.replace(/5'?$/, ""));
  assert.equal(letters.toSorted().join(""), "FILNPTUVWXYZ");
  assert.equal(result.allClear, true);
});

/** Picks shapes of `n` cells by their places in the gallery, and asks for their chain. */
async function composeFromGallery(n, places) {
  const page = await openTool("Shapes", "", { n });
  await buttonNamed(page, "Pick").click();
  for (const place of places) {
    await page.getByRole("option", { name: new RegExp(`^${place}:`) }).click();
  }
  await buttonNamed(page, "Pop them in a chain").click();
  return page;
}

test("shapes picked in the gallery become a chain, and Another gives a new one on a retry", async () => {
  const page = await composeFromGallery(4, [7, 5, 1]);
  const drawn = page.locator(`dialog canvas:not([width="0"])`);
  const picture = () => drawn.evaluate((canvas) => canvas.toDataURL());
  const first = await picture();
  await assertAccessible(page);
  await killNextWorker(page);
  await buttonNamed(page, "Another").click();
  await retryAfterDeath(page);
  assert.notEqual(await picture(), first);

  await buttonNamed(page, "Open this chain").click();
  await page.locator(".steps").waitFor();
  const result = await toolInView(page).evaluate((tool) => tool.result);
  assert.deepEqual(shapesOf(result), ["O4", "Z4", "I4"]);
});

test("a press on Open straight after Another opens that other chain, from the top", async (t) => {
  const page = await composeFromGallery(4, [7, 5, 1]);
  await page.locator("dialog canvas").waitFor();
  await page.setViewportSize(PHONE.viewport);
  await page.evaluate(() => scrollTo(0, 300));
  const release = await holdWorkers(t, page);
  await buttonNamed(page, "Another").click();
  await buttonNamed(page, "Open this chain").click();
  await release();
  await page.waitForURL(/#1c/);
  await eventually(async () => assert.equal(await page.evaluate(() => scrollY), 0));
  const expected = await page.evaluate(async () => {
    const { compose, simulate } = await import("./popomino.js");
    return simulate(await compose(["O4", "Z4", "I4"], { flip: false, seed: 1 }));
  });
  assert.deepEqual(await toolInView(page).evaluate((tool) => tool.result.board), expected.board);
});

test("a shape that cannot pop is refused with the reason", async () => {
  const page = await composeFromGallery(3, [1]);
  await page.getByText("I3 cannot pop").waitFor();
  assert.equal(await buttonNamed(page, "Open this chain").getAttribute("aria-disabled"), "true");
});

test("compose() gives the command's board, and rejects with a code", async () => {
  const page = await openTool();
  const { report, again, codes } = await page.evaluate(async () => {
    const { compose, simulate } = await import("./popomino.js");
    const board = () => compose(["S4", "W5", "L4"], { flip: false, seed: 3 });
    const refused = [compose(["L3"]), compose("T4"), compose(["T4"], { seed: -1 })];
    return {
      codes: await Promise.all(refused.map((work) => work.catch(({ code }) => code))),
      report: await simulate(await board()),
      again: await simulate(await board()),
    };
  });
  assert.deepEqual(shapesOf(report), ["S4", "W5", "L4"]);
  assert.deepEqual(again.board, report.board);
  assert.deepEqual(codes, ["compose-too-small", "bad-argument", "bad-argument"]);
});
