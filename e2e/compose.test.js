import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, buttonNamed, toolInView, useSite } from "./support/browser.js";

const site = useSite();

function shapesOf({ steps }) {
  return steps.map(({ groups }) => groups.map(({ shape }) => shape).join("+"));
}

test("the playground opens on an all clear of the twelve pentominoes", async () => {
  const page = await site.playground();
  const result = await toolInView(page).evaluate((tool) => tool.result);
  const letters = shapesOf(result).map((name) => name.replace(/5'?$/, ""));
  assert.equal(letters.toSorted().join(""), "FILNPTUVWXYZ");
  assert.equal(result.allClear, true);
});

/** Picks the first `count` shapes of the gallery of `n`, and asks for their chain. */
async function composeFromGallery(n, count) {
  const page = await site.playground();
  await page.getByRole("link", { name: "Shapes" }).or(buttonNamed(page, "Shapes")).click();
  return page;
}

test("compose() gives the command's board, and rejects with a code", async () => {
  const page = await site.playground();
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
