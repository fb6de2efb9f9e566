import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES } from "../www/tools/chain/guide/examples.js";
import { strings as chainWords } from "../www/tools/chain/guide/strings/en.js";
import { strings } from "../www/tools/chain/guide/strings/ko.js";
import { EXAMPLES as SHAPE_EXAMPLES } from "../www/tools/shapes/guide/examples.js";
import { strings as shapeWords } from "../www/tools/shapes/guide/strings/en.js";
import { EXAMPLES as TILING_EXAMPLES } from "../www/tools/tiling/guide/examples.js";
import { strings as tilingWords } from "../www/tools/tiling/guide/strings/en.js";
import { assertAccessible, openDialog, toolInView, useSite } from "./support/browser.js";

const site = useSite();

const NUMBER_WORDS = { no: 0, never: 0, two: 2, five: 5, seven: 7, twelve: 12 };

/** The number that an example's title or caption gives where `phrase` has `#`. */
function stated(words, name, phrase) {
  const text = `${words[name]} ${words[`${name}Caption`]}`;
  const [, number] =
    text.match(phrase.replace("#", "([\\w,]+)")) ?? assert.fail(`${name}: ${phrase}`);
  return NUMBER_WORDS[number] ?? Number(number.replaceAll(",", ""));
}

/** The colours that pop, a word for each step. */
const pops = ({ steps }) =>
  steps.map(({ groups }) => groups.map(({ color }) => color).join("")).join(" ");

/** For each example, a check of what its caption says. `run` plays a board, or calls the function named. */
const CLAIMS = {
  first(result) {
    assert.equal(pops(result), "R G");
    assert.equal(result.chains, stated(chainWords, "first", "so a #-chain"));
  },
  stairs: (result) => assert.equal(pops(result), "R G B Y P"),
  sandwich: (result) => assert.equal(pops(result), "R G B Y P"),
  gtr: (result) => assert.equal(pops(result), "Y P B G"),
  async trigger(result, run) {
    assert.equal(result.chains, 0);
    const fired = await run(EXAMPLES.trigger.replace(".RGBYP", "RRGBYP"));
    assert.equal(fired.chains, stated(chainWords, "trigger", "for # steps"));
  },
  async puzzle({ pairs, goal }, run) {
    assert.equal(pairs.length, stated(chainWords, "puzzle", "A #-move"));
    const n = stated(chainWords, "puzzle", "with a #-chain");
    assert.deepEqual(goal, { kind: "chain", op: "exact", n, clear: "all" });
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
  longest({ chains, score }) {
    assert.equal(chains, stated(chainWords, "longest", "a #-chain"));
    assert.equal(score, stated(chainWords, "longest", "scores #"));
  },
};

/** Where each example gives its count. */
const SHAPE_COUNTS = {
  tetrominoes: "The # tetrominoes",
  fixedShapes: "become #",
  pentominoes: "make # shapes",
  hexominoes: "these # hexominoes",
  firstHole: "these # shapes",
};
/** The others are slow to count, or give no count. */
const TILING_COUNTS = {
  dominoes: ["tilings", "in # ways"],
  corners: ["tilings", "is # tiling"],
  fiveTetrominoes: ["tilings", "yet # fill"],
  holed: ["distinct", "in # ways"],
  narrow: ["distinct", "only # ways"],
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
  for (const [name, link] of Object.entries(SHAPE_EXAMPLES)) {
    const listed = await toolInView(page).evaluate((tool, link) => {
      tool.link = link;
      return tool.ready.then(() => tool.result.count);
    }, link);
    assert.equal(listed, stated(shapeWords, name, SHAPE_COUNTS[name]), name);
  }
  const count = async (link) => (await import("./popomino.js")).tile(link, { count: true });
  for (const [name, [which, phrase]] of Object.entries(TILING_COUNTS)) {
    const counts = await page.evaluate(count, TILING_EXAMPLES[name]);
    assert.equal(Number(counts[which]), stated(tilingWords, name, phrase), name);
  }
  assert.equal((await page.evaluate(count, TILING_EXAMPLES.trominoes)).distinct, "1");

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
