// The Shapes tool in the playground.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  assertAccessible,
  buttonNamed,
  linkOf,
  toolInView,
  useSite,
} from "./support/browser.js";
import {
  chooseSize,
  downloaded,
  fromMenu,
  headline,
  holdWorkers,
  inspectorSays,
  shape,
  showText,
} from "./support/shapes.js";
import { killNextWorker, retryAfterDeath, useTab } from "./support/tab.js";

const site = useSite();
const openTool = useTab(site);

const openList = (n, kind = "one-sided") => openTool("Shapes", "", { n, kind });

async function goTo(page, number) {
  await buttonNamed(page, "Go to #").click();
  await page.getByLabel("Number of the shape").fill(number);
  await page.keyboard.press("Enter");
}

test("picking n and a kind shows every shape, and the link reopens it", async () => {
  const page = await openList(2);
  await chooseSize(page, 4);
  await headline(page, "7 tetrominoes");
  const names = await page.locator(".tile .name").allTextContents();
  assert.deepEqual(names, ["I4", "L4", "J4", "T4", "Z4", "S4", "O4"]);
  await buttonNamed(page, "More cells").click();
  await buttonNamed(page, "Free").click();
  await shape(page, 12).click();

  const reopened = await openTool("Shapes", await linkOf(page));
  await inspectorSays(reopened, "Pentomino 12 of 12");
  const result = await toolInView(reopened).evaluate((element) => element.result);
  assert.deepEqual(result, { n: 5, kind: "free", count: 12 });
});

test("the last shape of n = 14 is a jump away, and the wheel then moves row by row", async () => {
  const page = await openList(14, "fixed");
  await goTo(page, "7,204,874");
  await inspectorSays(page, "14-omino 7,204,874 of 7,204,874");
  const last = await shape(page, "7,204,874").boundingBox();
  assert.ok(last.y > 0 && last.y + last.height <= page.viewportSize().height);

  await goTo(page, "3000000");
  const middle = await shape(page, "3,000,000").elementHandle();
  await page.getByRole("listbox").hover();
  const { y } = await middle.boundingBox();
  await page.mouse.wheel(0, 100);
  const hasMoved = ([tile, to]) => Math.abs(tile.getBoundingClientRect().y - to) < 2;
  await page.waitForFunction(hasMoved, [middle, y - 100]);

  await page.getByRole("listbox").evaluate((gallery) => gallery.scrollTo(0, 0));
  await shape(page, 1).waitFor();
  await goTo(page, "7204875");
  await page.getByText("Give a number from 1 to 7,204,874.").waitFor();
});

test("indexing can be cancelled and continued, and a newer size wins", async () => {
  const page = await openList(4);
  await chooseSize(page, 16);
  await shape(page, 1).waitFor();
  await buttonNamed(page, "Cancel").click();
  await page.getByText("Stopped before the end.").waitFor();
  await buttonNamed(page, "Continue").click();
  await chooseSize(page, 11);
  await headline(page, "33,896 undecominoes");
});

test("a worker that dies leaves the list, and the index goes on when asked", async () => {
  const page = await openList(4);
  await killNextWorker(page);
  await chooseSize(page, 10);
  await retryAfterDeath(page);
  await headline(page, "9,189 decominoes");
});

test("the filter counts and narrows", async () => {
  const page = await openList(8, "free");
  await buttonNamed(page, "Filter").click();
  await page.getByLabel("Holes").selectOption({ label: "Some (6)" });
  await headline(page, "6 of 369 octominoes");
  await page.getByRole("checkbox", { name: "Full symmetry 1" }).check();
  await headline(page, "1 of 369 octominoes");
  await assertAccessible(page);
  await page.getByLabel("Colour by symmetry").uncheck();
  assert.equal(await page.locator(".tile .mark").count(), 0);
  await buttonNamed(page, "Show all shapes").click();
  await headline(page, "369 octominoes");
});

test("a list of symmetric shapes is whole before the others are indexed", async (t) => {
  const page = await openList(4, "free");
  const release = await holdWorkers(t, page);
  await chooseSize(page, 12);
  await buttonNamed(page, "Filter").click();
  await page.getByRole("checkbox", { name: /^Full symmetry/ }).check();
  await headline(page, "3 dodecominoes");
  await page.keyboard.press("Escape");
  await shape(page, 3).click();
  await inspectorSays(page, "Dodecomino 3 of 3");
  await release();
  await headline(page, "3 of 63,600 dodecominoes");
});

test("a painted shape is found in its list, and cells that are apart are called so", async () => {
  const page = await openList(6);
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
  await buttonNamed(page, "Undo").click();
  await inspectorSays(page, "T4");
});

test("the gallery and the pad work by keyboard", async () => {
  const page = await openList(4);
  await page.getByRole("listbox").press("End");
  await page.keyboard.press("Enter");
  await inspectorSays(page, "O4");
  await page.getByRole("application").press("ArrowRight");
  await page.keyboard.press("Space");
  await inspectorSays(page, "Perimeter");
  await headline(page, "18 pentominoes");
});

test("bad text keeps the drawing, and good text replaces it", async () => {
  const page = await openList(4);
  await shape(page, 4).click();
  await buttonNamed(page, "Shape as text").click();
  await showText(page, "####\n#q##\n####");
  await page.getByRole("dialog").getByText("line 2").waitFor();
  await inspectorSays(page, "T4");
  await showText(page, "###\n#.#\n##.");
  await inspectorSays(page, "111_101_110");
});

test("a letter or a line of our JSON is a shape, and a name that fits none says why", async () => {
  const page = await openList(4);
  await buttonNamed(page, "Shape as text").click();
  await showText(page, "T");
  await page.getByText("could be any of T4, T5").waitFor();
  await showText(page, "S5");
  await page.getByText("there is only S4").waitFor();
  await showText(page, `{"name":"I2","cells":[[0,0],[1,0]],"rotations":[[[1,1]],[[1],[1]]]},`);
  await inspectorSays(page, "Domino 1 of 1");
});

test("a free shape that is listed as its mirror image is said to be", async () => {
  const page = await openList(4, "free");
  await buttonNamed(page, "Shape as text").click();
  await showText(page, "S");
  await inspectorSays(page, "The list has it as its mirror image, Z4.");
  await shape(page, 4).click();
  assert.equal(await page.getByText("its mirror image").count(), 0);
});

test("All adds to the earlier picks, and the focus outlasts a button that goes", async () => {
  const page = await openList(4);
  const hasFocus = (role) => page.getByRole(role).and(page.locator(":focus")).waitFor();
  await shape(page, 7).click();
  await buttonNamed(page, "Pick").click();
  await shape(page, 1).click();
  await buttonNamed(page, "Fewer cells").click();
  await buttonNamed(page, "All").click();
  await page.getByText("3 picked").waitFor();

  await buttonNamed(page, "Pick").click();
  await buttonNamed(page, "Clear").press("Enter");
  await hasFocus("listbox");
  await buttonNamed(page, "Find it in its list").press("Enter");
  await hasFocus("application");
  // As with Caps Lock on.
  await page.keyboard.press("Control+Z");
  await headline(page, "2 trominoes");
});

test("shapes are picked in order, across sizes, and stay in the link", async () => {
  const page = await openList(4);
  await buttonNamed(page, "Pick").click();
  for (const number of [7, 1, 4, 1]) await shape(page, number).click();
  await buttonNamed(page, "More cells").click();
  await shape(page, 1).click();
  const reopened = await openTool("Shapes", await linkOf(page));
  await reopened.getByText("3 picked").waitFor();
  const picks = reopened.getByRole("button", { name: /^Remove/ });
  const names = await picks.evaluateAll((all) => all.map((each) => each.title.slice(7, 9)));
  assert.deepEqual(names, ["O4", "T4", "I5"]);
  await shape(page, 2).click();
  const outline = (number) =>
    shape(page, number).evaluate((card) => getComputedStyle(card).boxShadow);
  assert.equal(await outline(1), "none");
  assert.notEqual(await outline(2), "none");
  await assertAccessible(page);
});

test("picked shapes lead to a tiling, even if the first worker dies", async () => {
  const page = await openList(4);
  await buttonNamed(page, "Pick").click();
  await buttonNamed(page, "All").click();
  await killNextWorker(page);
  await buttonNamed(page, "Tile with them").click();
  await retryAfterDeath(page);
  await page.waitForURL(/#1t/);
  await page.goBack();
  await page.getByText("7 picked").waitFor();
});

test("a list is copied and saved", async () => {
  const page = await openList(3);
  await fromMenu(page, "Copy as text");
  await page.getByText("Copied 2 shapes.").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "###\n\n##\n#.\n");
  const json = JSON.parse(await downloaded(page, () => fromMenu(page, "JSON")));
  assert.deepEqual(json[0].rotations, [[[1, 1, 1]], [[1], [1], [1]]]);
  const png = await downloaded(page, () => fromMenu(page, "PNG sheet"));
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [2160, 2880]);
});

test("the menu opens the print dialog, and the browser's own Print gets every page too", async () => {
  const page = await openList(8);
  const pdf = await page.pdf({ format: "Letter" });
  const pages = await page.locator(".printout svg").count();
  assert.ok(pages > 1);
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, pages);
  await page.evaluate(() => void (window.print = () => (window.hasPrinted = true)));
  await fromMenu(page, "Print…");
  await page.waitForFunction(() => window.hasPrinted);

  await openTool("Chains");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await page.locator(".printout").count(), 0);
});

test("a large download says its size first, and one too large gives the command", async () => {
  const page = await openList(12);
  await fromMenu(page, "Text");
  await page.getByText(/126,759 shapes and take about 4(\.\d)? MB/).waitFor();
  const confirm = buttonNamed(page.getByRole("dialog"), "Download");
  const text = await downloaded(page, () => confirm.click());
  assert.equal(text.toString().split("\n\n").length, 126_759);

  await buttonNamed(page, "Fixed").click();
  await fromMenu(page, "SVG sheet");
  await page.getByText("popomino shapes 12 --kind fixed --format svg -o").waitFor();
});

test("the search is explained candidate by candidate", async () => {
  const page = await openList(4);
  await page.setViewportSize(PHONE.viewport);
  await buttonNamed(page, "How they are found").click();
  await page.getByText("It is shape 1 of the full list.").waitFor();
  await page.getByRole("button", { name: /^Not connected/ }).click();
  await page.getByText("Every cell has a neighbour, but").waitFor();
  await page.getByRole("button", { name: /^A turn/ }).click();
  await page.getByText(/^It is shape \d again, turned\.$/).waitFor();
  await page.getByRole("slider").press("End");
  const kept = page.getByRole("dialog").getByRole("listitem");
  assert.equal(await kept.count(), 7);
  assert.equal(await kept.and(page.getByLabel(/^O4/)).textContent(), "7");
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
});
