import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./support/browser.js";
import { json, popomino } from "./support/command.js";

const site = useSite();

const THEMES = ["trigger", "extend", "tail", "dig", "stairs", "sandwich", "gtr", "all-clear"];

/** What a public function resolves to, or the code and the argument for which it rejects. */
function call(page, name, ...args) {
  const run = async ([key, values]) => {
    const exported = await import("./popomino.js");
    return exported[key](...values).catch(({ code, facts }) => `${code} ${facts?.name}`);
  };
  return page.evaluate(run, [name, args]);
}

test("makeChain() gives the command's puzzles, for every theme and level", async () => {
  const page = await site.visit("example.html");
  const seed = 2 ** 40 + 1;
  for (const theme of THEMES) {
    const lines = popomino("", "make", "chain", "--theme", theme, "--seed", `${seed}`, "--json");
    const rows = lines.split("\n").map((line) => JSON.parse(line));
    assert.deepEqual(await call(page, "makeChain", { theme, seed }), rows);
  }
});

test("deal() gives the command's queue", async () => {
  const page = await site.visit("example.html");
  assert.deepEqual(await call(page, "deal", 9690), json("", "deal", "9690"));
  assert.deepEqual(
    await call(page, "deal", undefined, { start: "ABAC", colors: 5, seed: 3 }),
    json("", "deal", "--start", "ABAC", "--colors", "5", "--seed", "3"),
  );
});

test("both name the argument that they refuse", async () => {
  const page = await site.visit("example.html");
  for (const [name, ...request] of [
    ["theme", "makeChain"],
    ["level", "makeChain", { theme: "gtr", level: 6 }],
    ["count", "makeChain", { theme: "gtr", count: 101 }],
    ["seed", "makeChain", { theme: "gtr", seed: 0.5 }],
    ["pattern", "deal", 0],
    ["pattern", "deal", "9690"],
    ["colors", "deal", 1, { colors: 6 }],
    ["start", "deal", undefined, { start: "ABCD" }],
    ["start", "deal", 1, { start: "AABB" }],
  ]) {
    assert.equal(await call(page, ...request), `bad-argument ${name}`);
  }
});
