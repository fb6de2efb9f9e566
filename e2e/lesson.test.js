// Reading and writing lessons.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBlog } from "./support/blog.js";
import {
  PHONE,
  assertAccessible,
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
  openDialog,
  useSite,
} from "./support/browser.js";

const site = useSite();
const blog = useBlog(site);

const LESSON = `title: Fours
caption: Watch.
queue: GG RR
moves: 6N {Greens aside.}
  34 {Four reds pop.}
RR....
---
caption: Your turn.
queue: RR
goal: clear all
RR....
---
caption: The end.
crop: yes
GG....
---
tool: shapes
caption: Four cells.
n: 4
`;
const WORDY = `caption: ${"Some words. ".repeat(12)}
queue: RR
moves: 34 {${"More words. ".repeat(14)}} (6N {Aside.})
RR....
---
tool: tiling
caption: ${"Many words. ".repeat(30)}
size: 4x3
pieces: L3:2, T4, I2
puzzle: yes
`;
/** The chain of the first screen. */
const WELCOME = "1cBP00AS0AS1AS3eZgwS";
/** `RRR...` */
const BOARD = "1c387044PG6T";

const press = (page, name) => buttonNamed(page, name).filter({ visible: true }).last().click();
const says = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

async function openText(page) {
  const edit = buttonNamed(page, "Edit this lesson");
  if (await edit.isVisible()) await edit.click();
  const card = page.locator(".lesson-playground > details");
  if ((await card.getAttribute("open")) === null) await card.locator("summary").click();
  return card;
}

async function sourceOf(page) {
  return (await openText(page)).getByLabel("Source text").inputValue();
}

async function playgroundWith(text, options) {
  const page = await site.playground("", options);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
  await page.locator(".lesson").waitFor();
  return page;
}

test("Next goes through moves and pages at one height, and loads a tool only when it is near", async () => {
  site.server.requests.length = 0;
  const page = await blog.post(`<popomino-lesson><pre>${LESSON}</pre></popomino-lesson>`, PHONE);
  const lesson = page.locator("popomino-lesson");
  const heights = new Set();
  const hasShapes = () => site.server.requests.some((name) => name.includes("shapes_bg"));
  await says(page, "Watch.");
  for (const words of [
    "Greens aside.",
    "Four reds pop.",
    "Your turn.",
    "The end.",
    "Four cells.",
  ]) {
    if (words === "The end.") assert.equal(hasShapes(), false);
    await press(page, "Next");
    await says(lesson.locator(".pages"), words);
    heights.add((await lesson.boundingBox()).height);
  }
  assert.equal(heights.size, 1);
  assert.equal(await buttonNamed(page, "Next").getAttribute("aria-disabled"), "true");
  await assertAccessible(page);

  await page.getByLabel("Go to a page").selectOption({ index: 1 });
  await press(page, "Back");
  await says(lesson.locator(".pages"), "Four reds pop.");
});

test("a lesson is made page by page, and one Undo goes back through all of it", async () => {
  const page = await site.playground(BOARD);
  await press(page, "Menu");
  await press(page, "Add a page, to make a lesson");
  await page.getByLabel("Lesson title").fill("Mine");
  await page.getByLabel("Words for this page").fill("Second");
  await press(page, "Clear");
  await press(page, "Add a page");
  await press(page, "A list of shapes");
  await says(page, "tetrominoes");
  await press(page, "This page");
  await press(page, "Move this page earlier");
  await assertAccessible(page);
  const whole =
    "title: Mine\ncrop: yes\nRRR...\n---\ntool: shapes\nn: 4\n---\ncaption: Second\ncrop: yes\n";
  assert.equal(await sourceOf(page), whole);

  await press(page, "This page");
  await press(page, "Delete this page");
  assert.equal(
    await sourceOf(page),
    "title: Mine\ncrop: yes\nRRR...\n---\ncaption: Second\ncrop: yes\n",
  );
  await page.keyboard.press("Control+z");
  assert.equal(await sourceOf(page), whole);
  for (let steps = 3; steps > 0; steps--) await page.keyboard.press("Control+z");
  assert.equal(
    await sourceOf(page),
    "title: Mine\ncrop: yes\nRRR...\n---\ncaption: Second\ncrop: yes\nRRR...\n",
  );

  const before = await sourceOf(page);
  await press(page, "Tiling");
  await page.locator("main > popomino-tiling").waitFor();
  await press(page, "Lesson");
  await page.locator(".writing").waitFor();
  await currentAddress(page);
  await page.locator(".desk canvas").first().waitFor();
  await page.getByLabel("Lesson title").fill("Still typing");
  await page.reload();
  await eventually(async () =>
    assert.equal(await page.getByLabel("Words for this page").inputValue(), "Second"),
  );
  assert.equal(await sourceOf(page), before.replace("Mine", "Still typing"));
});

test("Undo and Redo keep a page's editor in its mode, and a note is one step", async () => {
  const page = await playgroundWith(LESSON);
  await press(page, "Edit this lesson");
  const desk = page.locator(".desk popomino-chain");
  await desk.locator(".move-rows button").last().click();
  await desk.evaluate((it) => (it.dataset.kept = "yes"));
  const note = desk.getByLabel(/note/i).and(desk.locator("textarea"));
  await note.press("End");
  await note.pressSequentially(" Boom.");
  const bar = page.locator(".writing");
  await press(bar, "Undo");
  await eventually(async () => assert.equal(await note.inputValue(), "Four reds pop."));
  await press(bar, "Redo");
  await eventually(async () => assert.equal(await note.inputValue(), "Four reds pop. Boom."));
  assert.equal(await desk.getAttribute("data-kept"), "yes");
});

test("a page or a board that goes is told of, and the Undo beside that brings it back", async () => {
  const page = await playgroundWith(LESSON);
  await page.getByLabel("Go to a page").selectOption({ index: 2 });
  await press(page, "Edit this lesson");
  const undo = (text) => press(page.getByRole("alert").filter({ hasText: text }), "Undo");
  await press(page, "Clear");
  await undo("Cells cleared: 2.");
  assert.equal(await sourceOf(page), LESSON);
  await press(page, "This page");
  await press(page, "Delete this page");
  await undo("Pages removed: 1.");
  assert.equal(await sourceOf(page), LESSON);
});

test("a page's words, their Undo and Clear move no button", async () => {
  const page = await playgroundWith(LESSON, PHONE);
  await page.getByLabel("Go to a page").selectOption({ index: 2 });
  await press(page, "Edit this lesson");
  const bar = page.locator(".writing");
  const buttons = [buttonNamed(bar, "Undo"), buttonNamed(bar, "This page")];
  buttons.push(buttonNamed(page.locator(".desk"), "Clear"));
  const topOf = (button) => button.evaluate((it) => it.getBoundingClientRect().top + scrollY);
  const places = () => Promise.all(buttons.map(topOf));
  const before = await places();
  await page.getByLabel("Words for this page").fill("Many words. ".repeat(30));
  assert.deepEqual(await places(), before);
  await press(bar, "Undo");
  await press(page, "Clear");
  assert.deepEqual(await places(), before);
});

test("a page made from the first screen keeps its board in Play, and its crop in a made puzzle", async () => {
  const page = await site.playground(WELCOME);
  await press(page, "Menu");
  await press(page, "Add a page, to make a lesson");
  await press(page, "Page 1");
  const desk = page.locator(".desk");
  await press(desk, "Play");
  await desk.getByRole("application").click();
  assert.match(await sourceOf(page), /moves: \w+\n[^]*\.RRBY\.\n---/);
  await press(desk, "Puzzle");
  await press(desk, "Easy");
  await eventually(async () => assert.match(await sourceOf(page), /goal:[^]*crop: yes[^]*---/));
});

for (const [screen, options] of [
  ["a phone", PHONE],
  ["a desktop", {}],
]) {
  test(`on ${screen}, long words hide neither variations nor pieces`, async () => {
    const page = await playgroundWith(WORDY, options);
    const stage = page.locator(".pages");
    const heights = new Set();
    const isCutOff = (part) =>
      part.evaluate((it) => {
        const { bottom } = it.getBoundingClientRect();
        for (let box = it.parentElement; box; box = box.parentElement) {
          const clips = getComputedStyle(box).overflowY !== "visible";
          if (clips && box.getBoundingClientRect().bottom + 1 < bottom) return true;
        }
        return false;
      });
    for (const name of [/Aside/, /^I2/]) {
      await press(page, "Next");
      assert.equal(await isCutOff(stage.getByRole("button", { name })), false);
      heights.add((await stage.boundingBox()).height);
    }
    assert.equal(heights.size, 1);
  });
}

test("the Text card names a fault as it is typed, and keeps the page in view", async () => {
  const page = await playgroundWith(LESSON);
  await page.getByLabel("Go to a page").selectOption({ index: 2 });
  const card = await openText(page);
  assert.equal(await sourceOf(page), LESSON);
  await card.getByLabel("Source text").fill(LESSON.replace("34 {", "37 {"));
  await says(card, "Line 5, moves: “37”");
  await press(page, "Clear");
  await press(page, "Read");
  assert.equal(await card.isVisible(), false, "a reader has no use for it");
  assert.match(await sourceOf(page), /37 \{/, "a draft outlasts other edits");
  await card.getByLabel("Source text").fill(LESSON.replace("The end.", "Nearly."));
  await press(card, "Use this text");
  await press(page, "Read");
  await says(page.locator(".pages"), "Nearly.");
});

test("a handout has every note, and the answers last", async () => {
  const page = await playgroundWith(LESSON, { locale: "ja-JP" });
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));
  await press(page, "プリントを印刷");
  await page.locator(".printout").waitFor({ state: "attached" });
  const sheets = await page.locator(".printout section").allTextContents();
  const lesson = sheets.slice(0, -1).join("");
  assert.match(lesson, /^Fours.*Watch\..*Greens aside\..*Four reds pop\..*2\. \P{ASCII}/su);
  assert.match(sheets.at(-1), /^答え.*2\.1/s);
});

test("Share gives source to edit, a picture, and a word on a long link", async () => {
  const long = LESSON.replace("Watch.", "階".repeat(400)).replace("The end.", "段".repeat(400));
  const page = await playgroundWith(long);
  const link = await linkOf(page);
  await openDialog(page, "Share");
  await says(page, "many chat programs take only 2,000");
  await press(page, "Picture");
  await page.locator("dialog img[alt*='Four reds pop.']").waitFor();
  await press(page, "Script");
  const box = page.getByLabel("HTML", { exact: true });
  await eventually(async () => assert.match(await box.inputValue(), /34 \{Four reds pop\.\}/));
  const post = await blog.post(await box.inputValue(), { script: "" });
  const element = post.locator("popomino-lesson");
  await element.locator(".lesson").waitFor();
  assert.equal(await element.evaluate((it) => it.link), link);
});
