// The Shapes tool on narrow screens: what must fit, and what must not move.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBlog } from "./support/blog.js";
import { PHONE, buttonNamed, eventually, useSite } from "./support/browser.js";
import { inspectorSays } from "./support/shapes.js";

const site = useSite();
const { post } = useBlog(site);

const PAD_COLUMNS = 7;
const PLACES = {
  playground: () => site.playground("1s2502MOFbh", PHONE),
  post: () => post(`<popomino-shapes n="5" editable></popomino-shapes>`, PHONE),
};

const afterLayout = (page) =>
  page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  });

for (const [place, open] of Object.entries(PLACES)) {
  test(`in a phone's ${place}, the pad stays under the finger until room is asked for`, async () => {
    const page = await open();
    const pad = page.getByRole("application");
    await page.getByRole("option", { name: /^1:/ }).waitFor();
    await pad.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const box = await pad.boundingBox();
    const side = box.width / PAD_COLUMNS;
    const tap = async (column, row) => {
      await page.touchscreen.tap(box.x + (column + 0.5) * side, box.y + (row + 0.5) * side);
      await afterLayout(page);
      assert.deepEqual(await pad.boundingBox(), box);
    };
    for (const column of [0, 1, 2, 3, 6, 4, 5]) await tap(column, 2);
    await inspectorSays(page, "1111111");
    await buttonNamed(page, "More room").tap();
    await inspectorSays(page, "Paint here");
    assert.ok((await pad.boundingBox()).height < box.height);

    await buttonNamed(page, "Fewer cells").tap();
    assert.equal(await page.locator(".list.held").count(), 0);
  });
}

test("a list in a post fits 320 px, and is about as tall there as in a desktop's frame", async () => {
  const page = await post(`<popomino-shapes n="6"></popomino-shapes>`, PHONE);
  await page.getByText(/^60: /).waitFor();
  const heightAt = async (width) => {
    await page.setViewportSize({ width, height: 640 });
    await afterLayout(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    return (await page.locator("popomino-shapes").boundingBox()).height;
  };
  const [wide, narrow] = [await heightAt(496), await heightAt(320)];
  assert.ok(narrow >= wide && narrow < wide * 1.15, `${narrow} against ${wide}`);
});

test("on a lesson's page a list fits whole or in pages, and the picks are shown", async () => {
  const pages = ["n: 5\npicked: T5, O4", "n: 6\ncaption: Sixty of them.", "n: 8", ".#.\n###\n.#."];
  const source = pages.map((keys) => `tool: shapes\n${keys}`).join("\n---\n");
  const page = await post(`<popomino-lesson>${source}</popomino-lesson>`, PHONE);
  const inView = page.locator("popomino-shapes:not([hidden])");
  const assertFits = async () => {
    await inView.getByText(/^1: /).waitFor();
    await eventually(async () => {
      const room = await inView.boundingBox();
      const last = await inView.locator(".tile, .pager:not([hidden])").last().boundingBox();
      assert.ok(last.y + last.height <= room.y + room.height);
    });
  };
  await assertFits();
  assert.equal(await inView.locator(".picked .name").textContent(), "T5");
  await inView.getByRole("img", { name: /^O4/ }).waitFor();
  for (const words of ["60 hexominoes", "704 octominoes", "Pentomino 18 of 18"]) {
    await buttonNamed(page, "Next").click();
    await inView.getByText(words).waitFor();
    await assertFits();
  }
});

test("a Japanese headline breaks only between its words", async () => {
  const page = await site.playground("1s261F221369bEr", { ...PHONE, locale: "ja-JP" });
  const headline = page.getByRole("heading", { name: "35 種類中 11 種類" });
  const lines = await headline.evaluate(({ firstChild: text }) => {
    const range = new Range();
    range.setStart(text, text.data.indexOf("11"));
    range.setEnd(text, text.length);
    return range.getClientRects().length;
  });
  assert.equal(lines, 1);
});
