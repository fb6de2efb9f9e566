// Copying, saving and printing a list, though it be filtered, long, or not all there yet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clipboardText, downloaded, press } from "./support/actions.js";
import { buttonNamed, toolInView, useSite } from "./support/browser.js";
import { printedPages } from "./support/checks.js";
import { chooseSize, fromMenu, headline, openList, pick, shape } from "./support/shapes.js";
import { holdWorkers, switchTo } from "./support/tab.js";

const site = useSite();

const preparing = (page) => page.getByText("Preparing the list…");

/** Opens the 4,655 free decominoes, which stay unfinished until `release` is called. */
async function openUnfinished() {
  const page = await openList(site, 4, "free");
  const release = await holdWorkers(page);
  await chooseSize(page, 10);
  return { page, release };
}

test("a list is copied and saved", async () => {
  const page = await openList(site, 3);
  await fromMenu(page, "Copy as text");
  await page.getByText("Copied 2 shapes.").waitFor();
  assert.equal(await clipboardText(page), "###\n\n##\n#.\n");
  const json = JSON.parse(await downloaded(page, () => fromMenu(page, "JSON")));
  assert.deepEqual(json[0].rotations, [[[1, 1, 1]], [[1], [1], [1]]]);
  const png = await downloaded(page, () => fromMenu(page, "PNG sheet"));
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [2160, 2880]);
});

test("the menu opens the print dialog, and the browser's own Print gets every page too", async () => {
  const page = await openList(site, 8);
  const pages = await printedPages(page, { format: "Letter" });
  assert.ok(pages > 1);
  assert.equal(await page.locator(".printout svg").count(), pages);
  await page.evaluate(() => void (window.print = () => (window.hasPrinted = true)));
  await fromMenu(page, "Print…");
  await page.waitForFunction(() => window.hasPrinted);

  await switchTo(page, "Chains");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await page.locator(".printout").count(), 0);
});

test("a large download says its size first, and one too large gives the command", async () => {
  const page = await openList(site, 12);
  await fromMenu(page, "Text");
  await page.getByText(/126,759 shapes and take about 4(\.\d)? MB/).waitFor();
  const confirm = buttonNamed(page.getByRole("dialog"), "Download");
  const text = await downloaded(page, () => confirm.click());
  assert.equal(text.toString().split("\n\n").length, 126_759);

  await press(page, "Fixed");
  await fromMenu(page, "SVG sheet");
  await page.getByText("popomino shapes 12 --kind fixed --format svg -o").waitFor();
});

test("the picked shapes are saved alone, with rotations for a game", async () => {
  const page = await openList(site, 4, "free");
  await pick(page, 3, 1);
  await press(page, "Save or print them");
  const file = await downloaded(page, () => press(page, "JSON for a falling-block game"));
  const sides = JSON.parse(file).map(({ name, rotations }) =>
    [name, ...rotations.map((rows) => rows.length)].join(" "),
  );
  assert.deepEqual(sides, ["T4 3 3 3 3", "I4 4 4 4 4"]);
});

test("a save that waits for the index says so, and outlasts a click and a new language", async () => {
  const { page, release } = await openUnfinished();
  await fromMenu(page, "Text");
  await preparing(page).waitFor();
  await shape(page, 1).click();
  await toolInView(page).evaluate((tool) => (tool.lang = "ja"));
  await page.getByText("一覧を準備しています…").waitFor();
  const text = await downloaded(page, release);
  assert.equal(text.toString().split("\n\n").length, 4655);
});

test("a copy asks for the clipboard within the click, and fills it when the list is whole", async () => {
  const { page, release } = await openUnfinished();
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
  const text = await clipboardText(page);
  assert.equal(text.split("\n\n").length, 4655);
});

test("a copy that is cancelled or too long leaves the clipboard alone", async () => {
  const { page, release } = await openUnfinished();
  await page.evaluate(() => navigator.clipboard.writeText("before"));
  await fromMenu(page, "Copy as text");
  await press(page.locator(".exporting"), "Cancel");
  await release();
  await headline(page, "4,655 decominoes");

  await press(page, "Fixed");
  await chooseSize(page, 12);
  await fromMenu(page, "Copy as text");
  await page.getByText("popomino shapes 12 --kind fixed --format text").waitFor();
  await preparing(page).waitFor({ state: "hidden" });
  assert.equal(await page.getByRole("dialog").count(), 1);
  assert.equal(await clipboardText(page), "before");
});

test("a filtered list names its filter in a file's name and on a sheet", async () => {
  const page = await openList(site, 8, "free");
  await press(page, "Filter");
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
  const page = await openList(site, 12, "free");
  assert.equal(await printedPages(page), 1);
  assert.match(await page.locator(".print-refusal").textContent(), /268 pages.*popomino shapes 12/);
});
