// <popomino-shapes> in somebody else's page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./support/actions.js";
import { results, useBlog } from "./support/blog.js";
import {
  PHONE,
  assertAccessible,
  assertInView,
  drawn,
  eventually,
  useSite,
} from "./support/browser.js";
import { assertFitsWidth } from "./support/checks.js";

const site = useSite();
const { post } = useBlog(site);

const listOf = async (page) => (await results(page))[0];

test("a widget shows its list, and can be tried out", async () => {
  const page = await post(`<popomino-shapes n="5" kind="free"></popomino-shapes>`);
  assert.deepEqual(await listOf(page), { n: 5, kind: "free", count: 12 });
  await page.getByText(/^12: X5/).waitFor();
  await assertAccessible(page);
  await page.setViewportSize({ width: 360, height: 400 });
  await press(page, "Try it yourself");
  await assertInView(page, ".toolbar");
  await press(page, "Fixed");
  assert.equal((await listOf(page)).count, 63);
});

test("a long list is shown in pages, and is ready once it is counted", async () => {
  const page = await post(`<popomino-shapes n="12"></popomino-shapes>`);
  assert.equal((await listOf(page)).count, 126_759);
  await press(page, "Next page");
  await page.getByText(/^\d\d–\d\d of 126,759$/).waitFor();
  assert.equal(await page.getByText(/^1: /).count(), 0);
});

test("a widget's content is a shape to inspect", async () => {
  const page = await post(`<popomino-shapes kind="free">\n .##\n ##.\n .#.\n</popomino-shapes>`);
  await page.getByText(/^Pentomino \d+ of 12$/).waitFor();
  assert.equal(await page.locator(".shape-name").textContent(), "F5");
});

test("a size past the limit is refused by name", async () => {
  const page = await post(`<popomino-shapes n="17"></popomino-shapes>`);
  await page.getByText("from 1 to 16").waitFor();
});

test("a list in a post fits 320 px, and is about as tall there as in a desktop's frame", async () => {
  const page = await post(`<popomino-shapes n="6"></popomino-shapes>`, PHONE);
  await page.getByText(/^60: /).waitFor();
  const heightAt = async (width) => {
    await page.setViewportSize({ width, height: 640 });
    await drawn(page, 3);
    await assertFitsWidth(page);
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
    await press(page, "Next");
    await inView.getByText(words).waitFor();
    await assertFits();
  }
});
