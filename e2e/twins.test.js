// `link()` and `render()` give what their commands do.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { BOARD, useBlog } from "./support/blog.js";
import { useSite } from "./support/browser.js";
import { PROGRAM, popomino } from "./support/command.js";

const site = useSite();
const blog = useBlog(site);

const LESSON = "title: Two pages\ncrop: no\nRRRR..\n---\nn: 3";

const flagsOf = (options) =>
  Object.entries(options).map(([name, value]) => `--${name}${value === true ? "" : `=${value}`}`);

/** Gives a way to call a function in a post. A picture comes as bytes, and an error as its code. */
async function functions() {
  const page = await blog.post("");
  const inPage = async ([url, name, ...args]) => {
    const result = await (await import(url))[name](...args).catch((error) => error.code);
    return result instanceof Blob ? new Uint8Array(await result.arrayBuffer()) : result;
  };
  return (...call) => page.evaluate(inPage, [`${site.server.url}popomino.js`, ...call]);
}

test("link() gives what the command prints", async () => {
  const call = await functions();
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
    assert.equal(await call("link", input, options), printed, JSON.stringify(options));
  }
});

test("render() gives the command's SVG", async () => {
  const call = await functions();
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
    assert.equal(String(Buffer.from(await call("render", input, options))).trim(), written);
  }
});

test("its PNG and GIF have the size and the frames of the command's", async () => {
  const call = await functions();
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
    const drawn = Buffer.from(await call("render", input, options));
    assert.deepEqual(measure[format](drawn), measure[format](written));
  }
});

test("bad input and bad options are refused by their codes", async () => {
  const call = await functions();
  for (const name of ["link", "render"]) {
    assert.equal(await call(name, "1cCutShort"), "link-damaged");
    assert.equal(await call(name, 5), "bad-argument");
    for (const options of [{ as: "toString" }, { cells: "##" }, { digits: 1 }]) {
      assert.equal(await call(name, BOARD, options), "bad-argument");
    }
  }
  for (const options of [{ to: "mars" }, { to: "source", base: "/" }]) {
    assert.equal(await call("link", BOARD, options), "bad-argument");
  }
  for (const options of [{ format: "jpg" }, { theme: "blue" }, { crop: "no" }, { caption: 1 }]) {
    assert.equal(await call("render", BOARD, options), "bad-argument");
  }
  assert.equal(await call("link", LESSON, { to: "nexus" }), "lesson-not-one-page");
});
