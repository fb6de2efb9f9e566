// A post's script drives its widgets, and hears of solved puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./support/actions.js";
import { BOARD, useBlog } from "./support/blog.js";
import { useSite } from "./support/browser.js";
import { says } from "./support/checks.js";
import { cellsOf, centerOf, drag } from "./support/tiling.js";

const site = useSite();
const blog = useBlog(site);

const GAME = "queue: RG BY RR\nmoves: 1N 2N 3N";
/** Dropping the pair as it comes solves it. */
const ONE_DROP = "queue: RR\ngoal: clear all\n..RR..";
const ONE_SQUARE = "pieces: O4\npuzzle: yes\n##\n##";

/** Gives a post's one element. What it says is solved goes into `window.solves`. */
async function open(tool, source, attributes = "") {
  const tag = `popomino-${tool}`;
  const page = await blog.post(`<${tag} ${attributes}><pre>${source}</pre></${tag}>`);
  await page.evaluate(() => {
    window.solves = [];
    document.addEventListener("solved", ({ target, detail }) =>
      window.solves.push(`${target.localName} ${detail.page ?? ""}`.trim()),
    );
  });
  return page.locator(`main > ${tag}`);
}

const call = (element, method) => element.evaluate((it, method) => it[method](), method);
const solves = (element) => element.evaluate(() => window.solves);

/** Calls `method` until there is no step left, as a script would, and counts the steps. */
function stepsToEnd(element, method) {
  return element.evaluate(async (it, method) => {
    let steps = 0;
    while (steps < 100 && (await it[method]())) steps++;
    return steps;
  }, method);
}

async function laySquare(element) {
  const chip = element.getByRole("button", { name: /^O/ });
  await chip.scrollIntoViewIfNeeded();
  await drag(element.page(), await centerOf(chip), (await cellsOf(element, 2, 2))(0, 0));
}

for (const [name, source, attributes] of [
  ["a chain", BOARD],
  ["a chain that is being painted", BOARD, "editable"],
  ["a game", GAME],
  ["a game that is being played", GAME, "editable"],
]) {
  test(`${name} steps to either end, and plays`, async () => {
    const element = await open("chain", source, attributes);
    await stepsToEnd(element, "back");
    await says(element, "0 / 3");
    assert.equal(await stepsToEnd(element, "next"), 3);
    await says(element, "3 / 3");
    assert.equal(await stepsToEnd(element, "back"), 3);
    await says(element, "0 / 3");
    // The second call must not pause it.
    assert.deepEqual([await call(element, "play"), await call(element, "play")], [true, true]);
    await says(element, "3 / 3");
  });
}

test("a lesson steps through its moves and pages, and plays the page in view", async () => {
  const element = await open("lesson", `${GAME}\n---\nn: 4\n---\nGGG...\nRRRRG.`);
  assert.equal(await stepsToEnd(element, "next"), 6);
  assert.equal(await element.getByRole("combobox").inputValue(), "2");
  assert.equal(await call(element, "back"), true);
  assert.equal(await call(element, "play"), false);
  assert.equal(await stepsToEnd(element, "back"), 4);
  assert.equal(await call(element, "play"), true);
  await says(element, "Move 3");
});

test("a tiling steps through every tiling, each once", async () => {
  const element = await open("tiling", "pieces: I2:any\n#########\n#########");
  const links = await element.evaluate(async (it) => {
    await it.ready;
    const seen = [JSON.stringify(it.result)];
    while (seen.length < 100 && (await it.next())) seen.push(JSON.stringify(it.result));
    return seen;
  });
  assert.deepEqual([links.length, new Set(links).size], [55, 55]);
  assert.equal(await stepsToEnd(element, "back"), 54);
});

test("a list of shapes turns its pages", async () => {
  const element = await open("shapes", "n: 7");
  const pages = await stepsToEnd(element, "next");
  assert.ok(pages > 1);
  await says(element, /196 of 196/);
  assert.equal(await stepsToEnd(element, "back"), pages);
});

test("what has no steps says so, and a puzzle gives nothing away", async () => {
  for (const [tool, source] of [
    ["chain", "R....."],
    ["chain", ONE_DROP],
    ["shapes", "n: 4"],
    ["tiling", ONE_SQUARE],
    ["tiling", "pieces: O4\nfit: yes\n###\n###"],
  ]) {
    const element = await open(tool, source);
    for (const method of ["next", "back", "play"]) {
      assert.equal(await call(element, method), false, `${method} in ${source}`);
    }
  }
});

test("a step waits for the latest link, and fails with it", async () => {
  const element = await open("chain", "R.....");
  const stepIn = (link) =>
    element.evaluate(
      (it, link) =>
        Object.assign(it, { link })
          .next()
          .catch(({ code }) => code),
      link,
    );
  assert.equal(await stepIn("RRRR.."), true);
  assert.equal(await stepIn("1cCutShort"), "link-damaged");
});

test("a chain puzzle is solved once for each solve, and not by watching", async () => {
  const element = await open("chain", ONE_DROP);
  await press(element, "Solution");
  await says(element, /Solution: /);
  assert.deepEqual(await solves(element), []);

  await call(element, "back");
  await press(element, "Drop");
  await says(element, "Solved!");
  assert.deepEqual(await solves(element), ["popomino-chain"]);

  assert.deepEqual([await call(element, "back"), await call(element, "next")], [true, true]);
  await element.evaluate((it) => Object.assign(it, { lang: "ja" }).ready);
  await element.evaluate((it) => Object.assign(it, { lang: "en" }).ready);
  await element.getByRole("button", { name: "Retry" }).click();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) {
    await element.getByRole("application").press(key);
  }
  await element.locator(".standing[data-tone=bad]").waitFor();
  assert.equal((await solves(element)).length, 1);

  await call(element, "back");
  await press(element, "Drop");
  assert.equal((await solves(element)).length, 2);
});

test("a tiling puzzle is solved by its last piece, and not by Redo", async () => {
  const element = await open("tiling", ONE_SQUARE, "editable");
  await laySquare(element);
  await says(element, "Solved");
  await element.getByRole("application").press("Control+z");
  await says(element, "Tiling puzzle");
  await element.getByRole("application").press("Control+Shift+z");
  await says(element, "Solved");
  assert.deepEqual(await solves(element), ["popomino-tiling"]);
});

test("a lesson says which of its pages was solved", async () => {
  const element = await open("lesson", `${ONE_DROP}\n---\n${ONE_SQUARE}`);
  await press(element, "Drop");
  await call(element, "next");
  await laySquare(element);
  await says(element.locator("popomino-tiling"), "Solved");
  assert.deepEqual(await solves(element), ["popomino-lesson 1", "popomino-lesson 2"]);
});
