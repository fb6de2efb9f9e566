// The public functions, called from a post. Those with a command give what it does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { BOARD, CHAIN, chains, useBlog } from "./support/blog.js";
import { useSite } from "./support/browser.js";
import { PROGRAM, flagsOf, json, popomino } from "./support/command.js";
import { call, library } from "./support/functions.js";

const site = useSite();
const blog = useBlog(site);

const LESSON = "title: Two pages\ncrop: no\nRRRR..\n---\nn: 3";
const THEMES = ["trigger", "extend", "tail", "dig", "stairs", "sandwich", "gtr", "all-clear"];
const GAME = "queue: RR GG\nRR....";

test("link() gives what the command prints", async () => {
  const page = await blog.post("");
  for (const [input, options] of [
    [BOARD, {}],
    [BOARD, { base: "https://example.org/popomino/#old" }],
    ...["ishikawa", "pon2", "nexus", "puyop"].map((to) => [BOARD, { to }]),
    ["title: One page\nRRRR..", { to: "nexus" }],
    [LESSON, { to: "source" }],
    ["110022", { digits: ".RGBYP" }],
    ["##.\n.##", { as: "shape" }],
    ["10x6", { as: "tiling" }],
    ["#..\n...", { cells: "." }],
  ]) {
    const printed = popomino(input, "link", ...flagsOf(options));
    assert.equal(await call(page, "link", input, options), printed, JSON.stringify(options));
  }
});

test("render() gives the command's SVG", async () => {
  const page = await blog.post("");
  for (const [input, options] of [
    [BOARD, {}],
    [BOARD, { crop: true, theme: "dark", caption: "<A> & 連鎖" }],
    ["caption: Gone\nRRRR..", { caption: "" }],
    [LESSON, { crop: true }],
    ["##.\n.##", { as: "shape", crop: true }],
    ["pieces: I2:any\n####\n####", {}],
    ["puzzle: yes\ncalendar: 3-14", {}],
  ]) {
    const written = popomino(input, "render", "-o-", "--format=svg", ...flagsOf(options));
    assert.equal(String(Buffer.from(await call(page, "render", input, options))).trim(), written);
  }
});

test("its PNG and GIF have the size and the frames of the command's", async () => {
  const page = await blog.post("");
  const measure = {
    png(file) {
      const { width, height } = PNG.sync.read(file);
      return [width, height];
    },
    gif(file) {
      const gif = new GifReader(file);
      return [gif.width, gif.height, gif.numFrames()];
    },
  };
  for (const format of ["png", "gif"]) {
    const [input, options] = ["RRRR..", { format, crop: true }];
    const written = execFileSync(PROGRAM, ["render", "-o-", ...flagsOf(options)], { input });
    const drawn = Buffer.from(await call(page, "render", input, options));
    assert.deepEqual(measure[format](drawn), measure[format](written));
  }
});

test("makeChain() gives the command's puzzles, for every theme and level", async () => {
  const page = await blog.post("");
  const seed = 2 ** 40 + 1;
  for (const theme of THEMES) {
    const lines = popomino("", "make", "chain", ...flagsOf({ theme, seed, json: true }));
    const rows = lines.split("\n").map((line) => JSON.parse(line));
    assert.deepEqual(await call(page, "makeChain", { theme, seed }), rows);
  }
});

test("deal() gives the command's queue", async () => {
  const page = await blog.post("");
  assert.deepEqual(await call(page, "deal", 9690), json("", "deal", "9690"));
  assert.deepEqual(
    await call(page, "deal", undefined, { start: "ABAC", colors: 5, seed: 3 }),
    json("", "deal", "--start", "ABAC", "--colors", "5", "--seed", "3"),
  );
});

test("count() gives a BigInt and reports its progress, with or without workers", async () => {
  for (const policy of ["worker-src * blob:", "worker-src 'none'"]) {
    const page = await blog.post("", { headers: { "Content-Security-Policy": policy } });
    const exported = await library(page);
    const { counts, shares } = await exported.evaluate(async ({ count }) => {
      const shares = [];
      const onProgress = (share) => shares.push(share);
      const counts = [await count(4), await count(22, { kind: "free", onProgress })];
      return { counts, shares };
    });
    assert.deepEqual(counts, [7n, 43_191_857_688n]);
    assert.ok(shares.every((share, index) => share >= (shares[index - 1] ?? 0)));
    assert.ok(shares.length > 1 && shares.at(-1) > 0.999);
    assert.equal(page.workers().length > 0, policy.includes("blob:"));
  }
});

test("shapes() lists and filters", async () => {
  const exported = await library(await blog.post(""));
  const list = (...args) =>
    exported.evaluate(({ shapes }, args) => Array.fromAsync(shapes(...args)), args);
  for (const [n, filter, count] of [
    [9, { holes: "some" }, 37],
    [7, { holes: 0 }, 107],
    [6, { only: ["tree", "cube-net"] }, 11],
    [16, { symmetry: "full" }, 5],
    [7, { not: "tiles-plane" }, 4],
  ]) {
    assert.equal((await list(n, { kind: "free", ...filter })).length, count);
  }
  const names = async (...args) => (await list(...args)).map(({ name }) => name).join(" ");
  assert.equal(await names(4, { kind: "free" }), "I4 L4 T4 Z4 O4");
  assert.equal(
    await names(7, { symmetry: "diagonal", holes: 1, not: "tiles-plane" }),
    "111_101_110",
  );
  const [domino] = await list(2, { square: true });
  assert.equal(domino.rotations.join(" "), "1,1,0,0 0,1,0,1 0,0,1,1 1,0,1,0");
});

test("shapes() and count() stop at a signal", async () => {
  const exported = await library(await blog.post(""));
  const outcome = await exported.evaluate(async ({ count, shapes }) => {
    const [listing, counting] = [new AbortController(), new AbortController()];
    const long = shapes(16, { signal: listing.signal });
    const { value: first } = await long.next();
    listing.abort();
    const total = count(34, { signal: counting.signal, onProgress: () => counting.abort() });
    const stopped = [long.next(), total].map((work) => work.catch((error) => error.name));
    return [first.cells.length, ...(await Promise.all(stopped))];
  });
  assert.deepEqual(outcome, [16, "AbortError", "AbortError"]);
});

/** Gives a way to learn the code and the facts with which a function refuses its arguments. */
async function refuser(page) {
  const exported = await library(page);
  const refuse = (functions, [name, ...args]) => {
    const work = functions[name](...args);
    return (work.next?.() ?? work).catch(({ code, facts }) => ({ code, facts }));
  };
  return (...request) => exported.evaluate(refuse, request);
}

test("bad input and bad options are refused by their codes", async () => {
  const refusal = await refuser(await blog.post(""));
  const ofBothReaders = ["link", "render"].flatMap((name) => [
    ["link-damaged", name, "1cCutShort"],
    ["bad-argument", name, 5],
    ["bad-argument", name, BOARD, { as: "toString" }],
    ["bad-argument", name, BOARD, { cells: "##" }],
    ["bad-argument", name, BOARD, { digits: 1 }],
  ]);
  for (const [code, ...request] of [
    ...ofBothReaders,
    ["bad-argument", "link", BOARD, { to: "mars" }],
    ["bad-argument", "link", BOARD, { to: "source", base: "/" }],
    ["lesson-not-one-page", "link", LESSON, { to: "nexus" }],
    ["bad-argument", "render", BOARD, { format: "jpg" }],
    ["bad-argument", "render", BOARD, { theme: "blue" }],
    ["bad-argument", "render", BOARD, { crop: "no" }],
    ["bad-argument", "render", BOARD, { caption: 1 }],
    ["bad-argument", "coach", GAME, { form: "tower" }],
    ["bad-argument", "coach", GAME, { target: 2.5 }],
    ["coach-target", "coach", GAME, { target: 0 }],
    ["compose-too-small", "compose", ["L3"]],
    ["bad-argument", "compose", "T4"],
    ["bad-argument", "compose", ["T4"], { seed: -1 }],
    ["puzzle-no-goal", "solve", "RR...."],
    ["bad-argument", "solve", 7],
    ...[0, 35, -1, 4.5, NaN, 2 ** 32 + 4].map((n) => ["count-size", "count", n]),
    ["bad-argument", "count", "4"],
    ["shapes-kind", "count", 4, { kind: "loose" }],
    ["shapes-size", "shapes", 17],
    ["shapes-size", "shapes", 2.5],
    ["bad-argument", "shapes", "4"],
    ["shapes-kind", "shapes", 4, { kind: "x" }],
    ["shapes-facet-limit", "shapes", 11, { only: "tiles-plane" }],
  ]) {
    assert.equal((await refusal(...request)).code, code, JSON.stringify(request));
  }
});

test("makeChain() and deal() name the argument that they refuse", async () => {
  const refusal = await refuser(await blog.post(""));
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
    const { code, facts } = await refusal(...request);
    assert.deepEqual([code, facts.name], ["bad-argument", name]);
  }
});

test("a function whose code does not arrive rejects with load-failed", async (context) => {
  const page = await blog.post(CHAIN);
  await chains(page);
  await page.route("**/*", (route) => route.abort());
  context.after(() => page.unrouteAll());
  const refusal = await refuser(page);
  const requests = { compose: ["T4"], count: 4, shapes: 4, solve: "R", tile: "#" };
  for (const [name, input] of Object.entries(requests)) {
    assert.equal((await refusal(name, input)).code, "load-failed", name);
  }
});
