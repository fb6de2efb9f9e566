// Taking away a list that is filtered, long, or not all there yet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buttonNamed, toolInView, useSite } from "./support/browser.js";
import {
  chooseSize,
  downloaded,
  fromMenu,
  headline,
  holdWorkers,
  shape,
} from "./support/shapes.js";
import { useTab } from "./support/tab.js";

const site = useSite();
const openTool = useTab(site);

const openList = (n) => openTool("Shapes", "", { n, kind: "free" });
const preparing = (page) => page.getByText("Preparing the list…");

/** Opens the 4,655 free decominoes, which stay unfinished until `release` is called. */
async function openUnfinished(t) {
  const page = await openList(4);
  const release = await holdWorkers(t, page);
  await chooseSize(page, 10);
  return { page, release };
}

test("a save that waits for the index says so, and outlasts a click and a new language", async (t) => {
  const { page, release } = await openUnfinished(t);
  await fromMenu(page, "Text");
  await preparing(page).waitFor();
  await shape(page, 1).click();
  await toolInView(page).evaluate((tool) => (tool.lang = "ja"));
  await page.getByText("一覧を準備しています…").waitFor();
  const text = await downloaded(page, release);
  assert.equal(text.toString().split("\n\n").length, 4655);
  await toolInView(page).evaluate((tool) => (tool.lang = "en"));
});

test("a copy asks for the clipboard within the click, and fills it when the list is whole", async (t) => {
  const { page, release } = await openUnfinished(t);
  await page.evaluate(() => {
    let isInClick = false;
    addEventListener("click", () => (isInClick = true), { capture: true });
    addEventListener("click", () => (isInClick = false));
    const { write } = Clipboard.prototype;
    Clipboard.prototype.write = function (items) {
      Clipboard.prototype.write = write;
      window.wasAskedInClick = isInClick;
      return write.call(this, items);
    };
  });
  await fromMenu(page, "Copy as text");
  assert.equal(await page.evaluate(() => window.wasAskedInClick), true);
  await release();
  await page.getByText("Copied 4,655 shapes.").waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(text.split("\n\n").length, 4655);
});

test("a copy that is cancelled or too long leaves the clipboard alone", async (t) => {
  const { page, release } = await openUnfinished(t);
  await page.evaluate(() => navigator.clipboard.writeText("before"));
  await fromMenu(page, "Copy as text");
  await buttonNamed(page.locator(".exporting"), "Cancel").click();
  await release();
  await headline(page, "4,655 decominoes");

  await buttonNamed(page, "Fixed").click();
  await chooseSize(page, 12);
  await fromMenu(page, "Copy as text");
  await page.getByText("popomino shapes 12 --kind fixed --format text").waitFor();
  await preparing(page).waitFor({ state: "hidden" });
  assert.equal(await page.getByRole("dialog").count(), 1);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "before");
});

test("a filtered list names its filter in a file's name and on a sheet", async () => {
  const page = await openList(8);
  await buttonNamed(page, "Filter").click();
  await page.getByLabel("Holes").selectOption("some");
  await page.getByRole("checkbox", { name: /^Full symmetry/ }).check();
  await page.keyboard.press("Escape");
  const saved = page.waitForEvent("download");
  const sheet = await downloaded(page, () => fromMenu(page, "SVG sheet"));
  assert.equal((await saved).suggestedFilename(), "polyominoes-8-free-full-holes-some.svg");
  assert.match(sheet.toString(), />Full symmetry · Holes: Some</);
  await page.pdf();
  assert.match(await page.locator(".printout").textContent(), /Full symmetry · Holes: Some/);
});

test("the browser's own Print of a list that is too long is one page that says so", async () => {
  const page = await openList(12);
  const pdf = await page.pdf();
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  assert.match(await page.locator(".print-refusal").textContent(), /268 pages.*popomino shapes 12/);
});
