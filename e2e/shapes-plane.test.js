// The inspector's answer to whether a shape tiles the plane.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, buttonNamed, useSite } from "./support/browser.js";
import { downloaded, holdWorkers, inspector, shape, showText } from "./support/shapes.js";
import { useTab } from "./support/tab.js";

const site = useSite();
const openTool = useTab(site);

const openPentominoes = () => openTool("Shapes", "", { n: 5, kind: "free" });
const says = (page, words) => inspector(page).getByRole("group").getByText(words).waitFor();
const picture = (page, name) => inspector(page).getByRole("img", { name });

async function inspect(page, rows) {
  await buttonNamed(page, "Shape as text").click();
  await showText(page, rows.join("\n"));
}

test("a pattern is drawn, and saved as SVG and PNG", async () => {
  const page = await openPentominoes();
  await shape(page, 1).click();
  await says(page, "Shifted copies are enough");
  await picture(page, "A repeating pattern of the shape").waitFor();
  await assertAccessible(page);

  const svg = await downloaded(page, () => buttonNamed(page, "Save as SVG").click());
  assert.match(svg.toString(), /^<svg [^]*<title>A repeating pattern[^]*<path /);
  const png = await downloaded(page, () => buttonNamed(page, "Save as PNG").click());
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1440, 1200]);
});

test("a shape that does not tile says why, and a huge one is not guessed at", async () => {
  const page = await openPentominoes();
  await inspect(page, ["###", "#.#", "##."]);
  await says(page, "It has a hole");
  await inspect(page, ["#...#", "#####"]);
  await says(page, "It can be surrounded once, but never twice.");
  await picture(page, "Copies around the shape").waitFor();

  await inspect(page, ["##.##.".padEnd(30, "#"), ...Array(29).fill("#".repeat(30))]);
  await says(page, "Not known");
  assert.equal(await buttonNamed(page, "Save as SVG").isVisible(), false);
});

test("one shape's answer is not left under the next while that is sought", async (t) => {
  const page = await openPentominoes();
  await shape(page, 1).click();
  await says(page, "Shifted copies are enough");
  const release = await holdWorkers(t, page);
  await inspect(page, ["#.#", "###"]);
  await says(page, "Searching…");
  assert.equal(await picture(page, "A repeating pattern").count(), 0);
  await release();
  await says(page, "With turns, the outlined block of 2 copies repeats");
  assert.equal(await inspector(page).getByText("Tiles the plane").count(), 1);
});

test("a long search that nobody asked for stops, and offers to go on", async () => {
  const page = await openPentominoes();
  await inspect(page, ["#########", "###.....#"]);
  await says(page, "The search has not found the answer yet.");
  await buttonNamed(page, "Keep searching").click();
  await says(page, "It can be surrounded once, but never twice.");
});
