import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES } from "../www/tools/chain/guide/examples.js";
import { strings } from "../www/tools/chain/guide/strings/ko.js";
import { EXAMPLES as SHAPE_EXAMPLES } from "../www/tools/shapes/guide/examples.js";
import { EXAMPLES as TILING_EXAMPLES } from "../www/tools/tiling/guide/examples.js";
import { assertAccessible, openDialog, toolInView, useSite } from "./support/browser.js";

const site = useSite();

/** The colours that pop, a word for each step. */
const pops = ({ steps }) =>
  steps.map(({ groups }) => groups.map(({ color }) => color).join("")).join(" ");

/** For each example, a check of what its caption says. `run` plays a board, or calls the function named. */
const CLAIMS = {
  first: (result) => assert.equal(pops(result), "R G"),
  stairs: (result) => assert.equal(pops(result), "R G B Y P"),
  sandwich: (result) => assert.equal(pops(result), "R G B Y P"),
  gtr: (result) => assert.equal(pops(result), "Y P B G"),
  async trigger(result, run) {
    assert.equal(result.chains, 0);
    assert.equal((await run(EXAMPLES.trigger.replace(".RGBYP", "RRGBYP"))).chains, 5);
  },
  async puzzle({ pairs, goal }, run) {
    assert.deepEqual([pairs.length, goal], [2, { kind: "chain", op: "exact", n: 3, clear: "all" }]);
    assert.deepEqual((await run(EXAMPLES.puzzle, "solve")).moves, ["23 34"]);
  },
  nuisance: (result) => assert.deepEqual([pops(result), result.allClear], ["Y B", true]),
  async hard(result, run) {
    assert.deepEqual([pops(result), result.allClear], ["P B", true]);
    const withoutBlues = await run(EXAMPLES.hard.replaceAll("B", "."));
    assert.equal(withoutBlues.final.at(-1), ".....O");
  },
  hiddenRow(result) {
    assert.equal(pops(result), "R G");
    assert.deepEqual(result.board.slice(0, 4), Array(4).fill("G....."));
  },
  longest: (result) => assert.deepEqual([result.chains, result.score], [19, 175_080]),
};

test("every example does what its caption says", async () => {
  site.server.pages.set("blank.html", { body: "<!doctype html><title>Blank</title>" });
  const page = await site.visit("blank.html");
  const call = async ([input, name]) => (await import("./popomino.js"))[name](input);
  const run = (input, name = "simulate") => page.evaluate(call, [input, name]);
  for (const [name, input] of Object.entries(EXAMPLES)) {
    await CLAIMS[name](await run(input), run);
  }
});

test("Shapes and Tiling have examples of their own, with the counts that the captions give", async () => {
  const page = await site.playground(SHAPE_EXAMPLES.tetrominoes);
  const counts = {};
  for (const [name, link] of Object.entries(SHAPE_EXAMPLES)) {
    counts[name] = await toolInView(page).evaluate((tool, link) => {
      tool.link = link;
      return tool.ready.then(() => tool.result.count);
    }, link);
  }
  const count = async (link) => (await import("./popomino.js")).tile(link, { count: true });
  // The others are slow to count, change by the day, or are no tiling.
  const counted = Object.entries(TILING_EXAMPLES).slice(0, 6);
  for (const [name, link] of counted) {
    const { tilings, distinct } = await page.evaluate(count, link);
    counts[name] = Number(name === "dominoes" ? tilings : distinct);
  }
  assert.deepEqual(Object.values(counts), [7, 19, 12, 35, 108, 1, 89, 0, 0, 65, 2]);

  await openDialog(page, "Examples");
  await page.getByRole("button", { name: "The twelve pentominoes" }).click();
  await toolInView(page).getByText("Five cells make twelve shapes").waitFor();
});

test("an example opens with its caption in the reader's language", async () => {
  const page = await site.playground("", { locale: "ko-KR", colorScheme: "dark" });
  const dialog = await openDialog(page, "예제");
  await dialog
    .locator("canvas")
    .nth(Object.keys(EXAMPLES).length - 1)
    .waitFor();
  await assertAccessible(page);
  await dialog.getByRole("button", { name: strings.longest }).click();
  await dialog.waitFor({ state: "detached" });
  await toolInView(page).getByText(strings.longestCaption).waitFor();
  assert.equal(await toolInView(page).evaluate((tool) => tool.result.chains), 19);
});
