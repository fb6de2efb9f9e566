// A widget's theme, in a post that has one of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARD, CHAIN, chains, useBlog } from "./support/blog.js";
import { useSite } from "./support/browser.js";

const blog = useBlog(useSite());

const themeOf = (page) => page.locator(".embedded").getAttribute("data-theme");
const styled = (scheme) => `<style>html { color-scheme: ${scheme} }</style>`;
const declared = (scheme) => `<meta name="color-scheme" content="${scheme}">`;

test("the attribute decides, then the page, and then the system", async () => {
  for (const [markup, ...expected] of [
    [CHAIN, "light", "dark"],
    [styled("light dark") + CHAIN, "light", "dark"],
    [styled("dark") + CHAIN, "dark", "dark"],
    [styled("only light") + CHAIN, "light", "light"],
    [declared("dark") + CHAIN, "dark", "dark"],
    [declared("dark") + styled("light") + CHAIN, "light", "light"],
    [`<div style="color-scheme: dark"><pre class="popomino">${BOARD}</pre></div>`, "dark", "dark"],
    [`${styled("dark")}<popomino-chain theme="light">${BOARD}</popomino-chain>`, "light", "light"],
  ]) {
    const page = await blog.post(markup);
    const found = [];
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await page.reload();
      await chains(page);
      found.push(await themeOf(page));
    }
    assert.deepEqual(found, expected, markup);
  }
});

test("a widget follows the page's own switch, there and back", async () => {
  const page = await blog.post(`${declared("light")}
    <style>html.night, body[data-mode=night] { color-scheme: dark }</style>${CHAIN}`);
  await chains(page);
  for (const [selector, attribute, night, day] of [
    ["html", "class", "night", ""],
    ["body", "data-mode", "night", "day"],
    ["meta[name=color-scheme]", "content", "dark", "light"],
  ]) {
    const set = (value) =>
      page.locator(selector).evaluate((it, pair) => it.setAttribute(...pair), [attribute, value]);
    await set(night);
    assert.equal(await themeOf(page), "dark", selector);
    await set(day);
    assert.equal(await themeOf(page), "light", selector);
  }
});
