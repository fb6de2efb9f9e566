import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EXAMPLES } from "../www/tools/chain/guide/examples.js";
import { strings as chainWords } from "../www/tools/chain/guide/strings/en.js";
import { strings } from "../www/tools/chain/guide/strings/ko.js";
import { polyominoes } from "../www/tools/lesson/guide/polyominoes.js";
import { catalog } from "../www/tools/lesson/guide/strings/index.js";
import { EXAMPLES as SHAPE_EXAMPLES } from "../www/tools/shapes/guide/examples.js";
import { strings as shapeWords } from "../www/tools/shapes/guide/strings/en.js";
import { EXAMPLES as TILING_EXAMPLES } from "../www/tools/tiling/guide/examples.js";
import { strings as tilingWords } from "../www/tools/tiling/guide/strings/en.js";
import { resultOf, showChain } from "./support/board.js";
import { assertAccessible, openDialog, toolInView, useSite } from "./support/browser.js";
import { json, popomino, popsOf } from "./support/command.js";
import { call } from "./support/functions.js";
import { PROJECT } from "./support/server.js";

const site = useSite();

const NUMBER_WORDS = { no: 0, never: 0, two: 2, five: 5, seven: 7, twelve: 12 };

/** The number that an example's title or caption gives where `phrase` has `#`. */
function stated(words, name, phrase) {
  const text = `${words[name]} ${words[`${name}Caption`]}`;
  const [, number] =
    text.match(phrase.replace("#", "([\\w,]+)")) ?? assert.fail(`${name}: ${phrase}`);
  return NUMBER_WORDS[number] ?? Number(number.replaceAll(",", ""));
}

/** For each example, a check of what its caption says. `run` plays a board, or calls the function named. */
const CLAIMS = {
  first(result) {
    assert.equal(popsOf(result), "R G");
    assert.equal(result.chains, stated(chainWords, "first", "so a #-chain"));
  },
  stairs: (result) => assert.equal(popsOf(result), "R G B Y P"),
  sandwich: (result) => assert.equal(popsOf(result), "R G B Y P"),
  gtr: (result) => assert.equal(popsOf(result), "Y P B G"),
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
  nuisance: (result) => assert.deepEqual([popsOf(result), result.allClear], ["Y B", true]),
  async hard(result, run) {
    assert.deepEqual([popsOf(result), result.allClear], ["P B", true]);
    const withoutBlues = await run(EXAMPLES.hard.replaceAll("B", "."));
    assert.equal(withoutBlues.final.at(-1), ".....O");
  },
  hiddenRow(result) {
    assert.equal(popsOf(result), "R G");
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
  const page = await site.playground();
  const run = (input, name = "simulate") => call(page, name, input);
  for (const [name, input] of Object.entries(EXAMPLES)) {
    await CLAIMS[name](await run(input), run);
  }
});

test("Shapes and Tiling have examples of their own, with the counts that the captions give", async () => {
  const page = await site.playground(SHAPE_EXAMPLES.tetrominoes);
  for (const [name, link] of Object.entries(SHAPE_EXAMPLES)) {
    await showChain(page, link);
    assert.equal((await resultOf(page)).count, stated(shapeWords, name, SHAPE_COUNTS[name]), name);
  }
  const count = (name) => call(page, "tile", TILING_EXAMPLES[name], { count: true });
  for (const [name, [which, phrase]] of Object.entries(TILING_COUNTS)) {
    const counts = await count(name);
    assert.equal(Number(counts[which]), stated(tilingWords, name, phrase), name);
  }
  assert.equal((await count("trominoes")).distinct, "1");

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
  assert.equal((await resultOf(page)).chains, 19);
});

test("the lesson on polyominoes holds what it claims", () => {
  const [three, four, oneSided, popped, five, rectangle, exercise] = polyominoes(
    (key) => key,
  ).split("---\n");
  const count = (page) => {
    const [, n, kind] = page.match(/^n: (\d)\nkind: (\S+)/m);
    return popomino("", "count", n, "--kind", kind);
  };
  assert.deepEqual([three, four, oneSided, five].map(count), ["2", "5", "7", "12"]);
  assert.equal(json(popped, "chain").steps[0].groups[0].shape, "T4");
  assert.equal(String(json(rectangle, "tile", "--count").distinct), "2339");
  assert.equal(popomino(exercise, "tile", "--count"), "1");
});

for (const [language, load] of Object.entries(catalog)) {
  test(`every word of the lesson in ${language} comes through source text`, async () => {
    const { strings } = await load();
    const source = polyominoes((key) => strings[key]);
    const written = popomino(source, "link", "--to", "source");
    for (const [key, words] of Object.entries(strings)) {
      assert.ok(/Summary$|^captionName$/.test(key) || written.includes(words), key);
    }
  });
}

test("the example post holds what it claims", () => {
  const post = readFileSync(join(PROJECT, "samples/post.md"), "utf8");
  const blocks = Array.from(post.matchAll(/```popomino\n(.*?)```/gs), ([, text]) => text);
  const [stairs, lesson, , , , last] = blocks;
  const [built, exercise] = lesson.split("---\n");
  assert.equal(popsOf(json(`queue: PP\nmoves: 1N\n${stairs}`, "chain")), "P Y B G");
  assert.deepEqual(json(built, "chain").final, json(exercise, "chain").board);
  assert.ok(json(exercise, "solve").moves.includes("1N"));
  assert.equal(popsOf(json(last, "chain")), "R G");
});
