// The inspector: finding a shape that is drawn or typed, and whether it tiles the plane.

import assert from "node:assert/strict";
import { test } from "node:test";
import { downloaded, press } from "./support/actions.js";
import { assertAccessible, buttonNamed, useSite } from "./support/browser.js";
import { inspector, inspectorSays, openList, shape, showText } from "./support/shapes.js";
import { holdWorkers } from "./support/tab.js";

const site = useSite();

const openPentominoes = () => openList(site, 5, "free");
const planeSays = (page, words) => inspector(page).getByRole("group").getByText(words).waitFor();
const picture = (page, name) => inspector(page).getByRole("img", { name });

async function inspect(page, rows) {
  await press(page, "Shape as text");
  await showText(page, rows.join("\n"));
}

test("a painted shape is found in its list, and cells that are apart are called so", async () => {
  const page = await openList(site, 6);
  const pad = await page.getByRole("application").boundingBox();
  const at = (x, y) => [x, y].map((cell, i) => [pad.x, pad.y][i] + ((cell + 0.5) * pad.width) / 7);
  await page.mouse.move(...at(1, 2));
  await page.mouse.down();
  await page.mouse.move(...at(3, 2));
  await page.mouse.up();
  await page.mouse.click(...at(2, 3));
  await inspectorSays(page, "Tetromino 4 of 7");
  await inspectorSays(page, "T4");
  await page.mouse.click(...at(5, 4));
  await inspectorSays(page, "Not connected");
  await press(page, "Undo");
  await inspectorSays(page, "T4");
});

test("bad text keeps the drawing, and good text replaces it", async () => {
  const page = await openList(site, 4);
  await shape(page, 4).click();
  await inspect(page, ["####", "#q##", "####"]);
  await page.getByRole("dialog").getByText("line 2").waitFor();
  await inspectorSays(page, "T4");
  await showText(page, "###\n#.#\n##.");
  await inspectorSays(page, "111_101_110");
});

test("a letter or a line of our JSON is a shape, and a name that fits none says why", async () => {
  const page = await openList(site, 4);
  await inspect(page, ["T"]);
  await page.getByText("could be any of T4, T5").waitFor();
  await showText(page, "S5");
  await page.getByText("there is only S4").waitFor();
  await showText(page, `{"name":"I2","cells":[[0,0],[1,0]],"rotations":[[[1,1]],[[1],[1]]]},`);
  await inspectorSays(page, "Domino 1 of 1");
});

test("a free shape that is listed as its mirror image is said to be", async () => {
  const page = await openList(site, 4, "free");
  await inspect(page, ["S"]);
  await inspectorSays(page, "The list has it as its mirror image, Z4.");
  await shape(page, 4).click();
  assert.equal(await page.getByText("its mirror image").count(), 0);
});

test("a pattern is drawn, and saved as SVG and PNG", async () => {
  const page = await openPentominoes();
  await shape(page, 1).click();
  await planeSays(page, "Shifted copies are enough");
  await picture(page, "A repeating pattern of the shape").waitFor();
  await assertAccessible(page);

  const svg = await downloaded(page, () => press(page, "Save as SVG"));
  assert.match(svg.toString(), /^<svg [^]*<title>A repeating pattern[^]*<path /);
  const png = await downloaded(page, () => press(page, "Save as PNG"));
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1440, 1200]);
});

test("a shape that does not tile says why, and a huge one is not guessed at", async () => {
  const page = await openPentominoes();
  await inspect(page, ["###", "#.#", "##."]);
  await planeSays(page, "It has a hole");
  await inspect(page, ["#...#", "#####"]);
  await planeSays(page, "It can be surrounded once, but never twice.");
  await picture(page, "Copies around the shape").waitFor();

  await inspect(page, ["##.##.".padEnd(30, "#"), ...Array(29).fill("#".repeat(30))]);
  await planeSays(page, "Not known");
  assert.equal(await buttonNamed(page, "Save as SVG").isVisible(), false);
});

test("one shape's answer is not left under the next while that is sought", async () => {
  const page = await openPentominoes();
  await shape(page, 1).click();
  await planeSays(page, "Shifted copies are enough");
  const release = await holdWorkers(page);
  await inspect(page, ["#.#", "###"]);
  await planeSays(page, "Searching…");
  assert.equal(await picture(page, "A repeating pattern").count(), 0);
  await release();
  await planeSays(page, "With turns, the outlined block of 2 copies repeats");
  assert.equal(await inspector(page).getByText("Tiles the plane").count(), 1);
});

test("a long search that nobody asked for stops, and offers to go on", async () => {
  const page = await openPentominoes();
  await inspect(page, ["#########", "###.....#"]);
  await planeSays(page, "The search has not found the answer yet.");
  await press(page, "Keep searching");
  await planeSays(page, "It can be surrounded once, but never twice.");
});
