// The lessons under Examples, and the example post, hold what they claim. The command checks them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chains } from "../www/tools/lesson/guide/chains.js";
import { forms } from "../www/tools/lesson/guide/forms.js";
import { polyominoes } from "../www/tools/lesson/guide/polyominoes.js";
import { catalog } from "../www/tools/lesson/guide/strings/index.js";
import { PROJECT } from "./support/server.js";

function popomino(input, ...args) {
  const program = join(PROJECT, "target/debug/popomino");
  return String(execFileSync(program, args, { input, stdio: "pipe" })).trim();
}

const json = (input, ...args) => JSON.parse(popomino(input, ...args, "--json"));
const pagesOf = (lesson) => lesson((key) => key).split("---\n");
/** The colours that pop, step by step. */
const pops = (page) =>
  json(page, "chain")
    .steps.map(({ groups }) => groups[0].color)
    .join("");
/** The same, once one more piece has been dropped, under a purple one that touches nothing. */
const popsWith = (page, color, column) => pops(`queue: ${color}P\nmoves: ${column}N\n${page}`);
const solutions = (page) => popomino(page, "solve").split("\n");
/** The page as it is when its variation is played in place of the main line. */
const varied = (page) => page.replace(/\w+ \{\w+\}\s+\((\w+) \{\w+\}\)[^]*?(?=\ncrop)/, "$1");

test("from nothing to a 3-chain", () => {
  const [four, corners, falling, built, exercise, longer] = pagesOf(chains);
  assert.deepEqual([four, varied(four), corners, falling, built].map(pops), [
    "R",
    "",
    "",
    "RG",
    "RGB",
  ]);
  assert.equal(
    json(varied(built), "chain")
      .final.map((row) => row[1])
      .join("")
      .slice(-4),
    "RGRR",
  );
  assert.ok(solutions(exercise).includes("4N 6N"));
  assert.equal(popsWith(longer, "R", 1), "RGBYP");
});

test("stairs, sandwich and GTR", () => {
  const [stairs, stairsExercise, sandwich, sandwichExercise, gtr, gtrExercise] = pagesOf(forms);
  assert.equal(popsWith(stairs, "R", 1), "RGBY");
  assert.ok(solutions(stairsExercise).includes("34 1N"));
  assert.equal(popsWith(sandwich, "R", 1), "RGB");
  assert.ok(solutions(sandwichExercise).includes("54 6N"));
  assert.equal(pops(gtr), "BYR");
  assert.ok(solutions(gtrExercise).includes("43 3N 1N"));
});

test("polyominoes", () => {
  const [three, four, oneSided, popped, five, rectangle, exercise] = pagesOf(polyominoes);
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
  test(`every word of the lessons in ${language} comes through source text`, async () => {
    const { strings } = await load();
    const write = (lesson) =>
      popomino(
        lesson((key) => strings[key]),
        "link",
        "--to",
        "source",
      );
    const written = [chains, forms, polyominoes].map(write).join("\n");
    for (const [key, words] of Object.entries(strings)) {
      assert.ok(/Summary$|^captionName$/.test(key) || written.includes(words), key);
    }
  });
}

test("the example post", () => {
  const post = readFileSync(join(PROJECT, "samples/post.md"), "utf8");
  const [stairs, lesson, , , , last] = Array.from(
    post.matchAll(/```popomino\n(.*?)```/gs),
    (it) => it[1],
  );
  const [built, exercise] = lesson.split("---\n");
  assert.equal(popsWith(stairs, "P", 1), "PYBG");
  assert.deepEqual(json(built, "chain").final, json(exercise, "chain").board);
  assert.ok(solutions(exercise).includes("1N"));
  assert.equal(pops(last), "RG");
});
