// Reading and writing lessons, also across Back, a reload and a slow connection.

import assert from "node:assert/strict";
import { test } from "node:test";
import { paste } from "./support/actions.js";
import { useBlog } from "./support/blog.js";
import { CHAIN_PUZZLE, THREE_CHAIN } from "./support/board.js";
import {
  PHONE,
  assertAccessible,
  assertInView,
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
  openDialog,
  useSite,
} from "./support/browser.js";
import { alertSaying, becomes, says, waitForLink } from "./support/checks.js";
import { lessonAround, pressLast } from "./support/lesson.js";
import { PENTOMINOES } from "./support/shapes.js";
import { switchTo } from "./support/tab.js";
import { PUZZLE as TILING_PUZZLE } from "./support/tiling.js";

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
const THREE_REDS = "1c387044PG6T";
/** Dominoes in a strip, in 89 ways. */
const STRIP = "1t6A2VVVVP421303TlSLn";

const words = (page) => page.getByLabel("Words for this page");
const hasWords = (page, text) => becomes(() => words(page).inputValue(), text);

/** Opens `LESSON` in the editor, at its third page. */
async function editThirdPage(options) {
  const page = await playgroundWith(LESSON, options);
  await page.getByLabel("Go to a page").selectOption({ index: 2 });
  await pressLast(page, "Edit this lesson");
  return page;
}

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
  await paste(page, text);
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
  const next = ["Greens aside.", "Four reds pop.", "Your turn.", "The end.", "Four cells."];
  for (const text of next) {
    if (text === "The end.") assert.equal(hasShapes(), false);
    await pressLast(page, "Next");
    await says(lesson.locator(".pages"), text);
    heights.add((await lesson.boundingBox()).height);
  }
  assert.equal(heights.size, 1);
  assert.equal(await buttonNamed(page, "Next").getAttribute("aria-disabled"), "true");
  await assertAccessible(page);

  await page.getByLabel("Go to a page").selectOption({ index: 1 });
  await pressLast(page, "Back");
  await says(lesson.locator(".pages"), "Four reds pop.");
});

test("a lesson is made page by page, and one Undo goes back through all of it", async () => {
  const page = await lessonAround(site, THREE_REDS);
  await page.getByLabel("Lesson title").fill("Mine");
  await words(page).fill("Second");
  await pressLast(page, "Clear", "Add a page", "A list of shapes");
  await says(page, "tetrominoes");
  await pressLast(page, "This page", "Move this page earlier");
  await assertAccessible(page);
  const first = "title: Mine\ncrop: yes\nRRR...\n---\n";
  const last = "caption: Second\ncrop: yes\n";
  const whole = `${first}tool: shapes\nn: 4\n---\n${last}`;
  assert.equal(await sourceOf(page), whole);

  await pressLast(page, "This page", "Delete this page");
  assert.equal(await sourceOf(page), first + last);
  await page.keyboard.press("Control+z");
  assert.equal(await sourceOf(page), whole);
  for (let steps = 3; steps > 0; steps--) await page.keyboard.press("Control+z");
  assert.equal(await sourceOf(page), `${first}${last}RRR...\n`);

  const before = await sourceOf(page);
  await switchTo(page, "Tiling");
  await pressLast(page, "Lesson");
  await page.locator(".writing").waitFor();
  await currentAddress(page);
  await page.locator(".desk canvas").first().waitFor();
  await page.getByLabel("Lesson title").fill("Still typing");
  await page.reload();
  await hasWords(page, "Second");
  assert.equal(await sourceOf(page), before.replace("Mine", "Still typing"));
});

test("Undo and Redo keep a page's editor in its mode, and a note is one step", async () => {
  const page = await playgroundWith(LESSON);
  await pressLast(page, "Edit this lesson");
  const desk = page.locator(".desk popomino-chain");
  await desk.locator(".move-rows button").last().click();
  await desk.evaluate((it) => (it.dataset.kept = "yes"));
  const note = desk.getByLabel(/note/i).and(desk.locator("textarea"));
  await note.press("End");
  await note.pressSequentially(" Boom.");
  const bar = page.locator(".writing");
  await pressLast(bar, "Undo");
  await becomes(() => note.inputValue(), "Four reds pop.");
  await pressLast(bar, "Redo");
  await becomes(() => note.inputValue(), "Four reds pop. Boom.");
  assert.equal(await desk.getAttribute("data-kept"), "yes");
});

test("a page or a board that goes is told of, and the Undo beside that brings it back", async () => {
  const page = await editThirdPage();
  const undo = (text) => pressLast(alertSaying(page, text), "Undo");
  await pressLast(page, "Clear");
  await undo("Cells cleared: 2.");
  assert.equal(await sourceOf(page), LESSON);
  await pressLast(page, "This page", "Delete this page");
  await undo("Pages removed: 1.");
  assert.equal(await sourceOf(page), LESSON);
});

test("a page's words, their Undo and Clear move no button", async () => {
  const page = await editThirdPage(PHONE);
  const bar = page.locator(".writing");
  const buttons = [buttonNamed(bar, "Undo"), buttonNamed(bar, "This page")];
  buttons.push(buttonNamed(page.locator(".desk"), "Clear"));
  const topOf = (button) => button.evaluate((it) => it.getBoundingClientRect().top + scrollY);
  const places = () => Promise.all(buttons.map(topOf));
  const before = await places();
  await words(page).fill("Many words. ".repeat(30));
  assert.deepEqual(await places(), before);
  await pressLast(bar, "Undo");
  await pressLast(page, "Clear");
  assert.deepEqual(await places(), before);
});

test("a page made from the first screen keeps its board in Play, and its crop in a made puzzle", async () => {
  const page = await lessonAround(site, WELCOME);
  await pressLast(page, "Page 1");
  const desk = page.locator(".desk");
  await pressLast(desk, "Play");
  await desk.getByRole("application").click();
  assert.match(await sourceOf(page), /moves: \w+\n[^]*\.RRBY\.\n---/);
  await pressLast(desk, "Puzzle", "Easy");
  await becomes(() => sourceOf(page), /goal:[^]*crop: yes[^]*---/);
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
      await pressLast(page, "Next");
      assert.equal(await isCutOff(stage.getByRole("button", { name })), false);
      heights.add((await stage.boundingBox()).height);
    }
    assert.equal(heights.size, 1);
  });
}

test("the Text card names a fault as it is typed, and keeps the page in view", async () => {
  const page = await editThirdPage();
  const card = await openText(page);
  assert.equal(await sourceOf(page), LESSON);
  await card.getByLabel("Source text").fill(LESSON.replace("34 {", "37 {"));
  await says(card, "Line 5, moves: “37”");
  await pressLast(page, "Clear", "Read");
  assert.equal(await card.isVisible(), false, "a reader has no use for it");
  assert.match(await sourceOf(page), /37 \{/, "a draft outlasts other edits");
  await card.getByLabel("Source text").fill(LESSON.replace("The end.", "Nearly."));
  await pressLast(card, "Use this text");
  await pressLast(page, "Read");
  await says(page.locator(".pages"), "Nearly.");
});

test("words that are still being typed outlast Back and Forward, and are one step of Undo", async () => {
  const page = await lessonAround(site, PENTOMINOES);
  await words(page).pressSequentially("Count them all ");
  await hasWords(page, "Count them all ");
  await page.goBack();
  await words(page).waitFor({ state: "hidden" });
  await page.goForward();
  await words(page).waitFor();
  assert.match(await words(page).inputValue(), /^Count them all/);
  await buttonNamed(page.locator(".writing"), "Undo").click();
  await hasWords(page, "");
});

test("words that are typed while a new page loads go to that page", async () => {
  const page = await lessonAround(site, PENTOMINOES);
  const asked = new Promise((resolve) => page.route("**/tiling_bg-*.wasm", resolve, { times: 1 }));
  await pressLast(page, "Add a page", "A tiling");
  await words(page).pressSequentially("Fill ");
  await (await asked).continue();
  await page.getByRole("heading", { name: "9,356 tilings" }).waitFor();
  await page.keyboard.type("it.");
  await pressLast(page, "Read");
  await page.locator(".pages .caption", { hasText: "Fill it." }).waitFor();
});

test("the lesson keeps its tab after a reload in another tool", async () => {
  const page = await lessonAround(site, PENTOMINOES);
  const lesson = await linkOf(page);
  await switchTo(page, "Chains");
  await page.waitForURL(/#1c/);
  await page.reload();
  await buttonNamed(page.getByRole("navigation"), "Lesson").click();
  await waitForLink(page, lesson);
});

test("readers get the tiling that the writer stepped to, and can step back to it", async () => {
  const page = await lessonAround(site, STRIP);
  const shown = (scope) => page.locator(`${scope} popomino-tiling`).evaluate((it) => it.result);
  await page.getByText("1 / 89").filter({ visible: true }).waitFor();
  await pressLast(page, "Next tiling");
  await page.getByText("2 / 89").waitFor();
  const picked = await shown(".desk");
  await pressLast(page, "Read");
  await page.locator(".pages").getByText("89 tilings").waitFor();
  assert.deepEqual(await shown(".pages"), picked);
  await pressLast(page, "Next tiling");
  await page.locator(".pages").getByText("1 / 89").waitFor();
  await pressLast(page, "Previous tiling");
  assert.deepEqual(await shown(".pages"), picked);
});

test("on a phone, Read starts at the top with Next in view", async () => {
  const page = await lessonAround(site, PENTOMINOES, PHONE);
  await page.getByLabel("Lesson title").fill("Pentominoes");
  await pressLast(page, "Add a page", "Copy this page", "Read");
  await assertInView(page, ".lesson h2", ".lesson > footer");
});

test("a reader's pieces outlast a reload, and stay out of the lesson's link", async () => {
  const page = await lessonAround(site, TILING_PUZZLE);
  await pressLast(page, "Read");
  const lesson = await linkOf(page);
  const puzzle = page.locator(".pages popomino-tiling");
  await puzzle.getByRole("button", { name: /^I2/ }).click();
  await puzzle.getByRole("application").click({ position: { x: 20, y: 20 } });
  await puzzle.getByText("6 cells to cover").last().waitFor();
  await page.reload();
  await puzzle.getByText("6 cells to cover").last().waitFor();
  assert.equal(await linkOf(page), lesson);
  await pressLast(page, "Start over");
  await puzzle.getByText("8 cells to cover").last().waitFor();
});

test("words that are too long wait in their page's field until they are shortened", async () => {
  const page = await lessonAround(site, PENTOMINOES);
  const tooLong = "word ".repeat(110);
  await words(page).fill(tooLong);
  await pressLast(page, "Read", "Edit this lesson");
  await hasWords(page, tooLong);
  await page.getByText("the limit is 500").waitFor();
  await words(page).fill("Short.");
  await pressLast(page, "Read", "Edit this lesson");
  await hasWords(page, "Short.");
});

test("a board that is pasted while writing becomes the next page", async () => {
  const page = await lessonAround(site, PENTOMINOES);
  await pressLast(page, "Page 1");
  await paste(page, "GG....\nRRRG..");
  await page.locator(".desk popomino-chain").waitFor();
  assert.equal(await buttonNamed(page, "Page 2").getAttribute("aria-pressed"), "true");
});

test("a look at the table of steps adds no page", async () => {
  const page = await lessonAround(site, THREE_CHAIN);
  const steps = page.locator(".desk .steps");
  await steps.locator(".shape-name").first().click();
  assert.equal(await steps.getByRole("cell").getByRole("button").count(), 0);
  assert.equal(await buttonNamed(page, "Page 3").count(), 0);
});

test("a lesson's source text leaves out the moves tried in its puzzle", async () => {
  const page = await lessonAround(site, CHAIN_PUZZLE);
  await pressLast(page, "Page 1", "Try it as a player");
  const before = await linkOf(page);
  await pressLast(page, "Drop");
  await eventually(async () => assert.notEqual(await linkOf(page), before));
  await becomes(() => sourceOf(page), /goal:/);
  assert.doesNotMatch(await sourceOf(page), /moves:/);
});

test("a handout has every note, and the answers last", async () => {
  const page = await playgroundWith(LESSON, { locale: "ja-JP" });
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));
  await pressLast(page, "プリントを印刷");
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
  await pressLast(page, "Picture");
  await page.locator("dialog img[alt*='Four reds pop.']").waitFor();
  await pressLast(page, "Script");
  const box = page.getByLabel("HTML", { exact: true });
  await becomes(() => box.inputValue(), /34 \{Four reds pop\.\}/);
  const post = await blog.post(await box.inputValue(), { script: "" });
  const element = post.locator("popomino-lesson");
  await element.locator(".lesson").waitFor();
  assert.equal(await element.evaluate((it) => it.link), link);
});
