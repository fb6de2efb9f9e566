// The lesson on polyominoes, and the example post, hold what they claim. The command checks them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { polyominoes } from "../www/tools/lesson/guide/polyominoes.js";
import { catalog } from "../www/tools/lesson/guide/strings/index.js";
import { json, popomino } from "./support/command.js";
import { PROJECT } from "./support/server.js";

const pagesOf = (lesson) => lesson((key) => key).split("---\n");
/** The colours that pop, step by step. */
const pops = (page) =>
  json(page, "chain")
    .steps.map(({ groups }) => groups[0].color)
    .join("");
/** The same, once one more piece has been dropped, under a purple one that touches nothing. */
const popsWith = (page, color, column) => pops(`queue: ${color}P\nmoves: ${column}N\n${page}`);
const solutions = (page) => popomino(page, "solve").split("\n");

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
  test(`every word of the lesson in ${language} comes through source text`, async () => {
    const { strings } = await load();
    const source = polyominoes((key) => strings[key]);
    const written = popomino(source, "link", "--to", "source");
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
