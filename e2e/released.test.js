// What people stored with the first release still opens. That release itself wrote
// support/released.json and released-visits.json. Never edit them. SITE/ stands for its address.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { closeDialog, comeBack, press, upload } from "./support/actions.js";
import { readyLink } from "./support/blog.js";
import { ELEMENTS, linkOf, openDialog, useSite } from "./support/browser.js";
import { says, waitForLink } from "./support/checks.js";
import { TOOLS, switchTo } from "./support/tab.js";

const site = useSite();

const frozen = (name) => JSON.parse(readFileSync(new URL(`support/${name}`, import.meta.url)));
const { documents, savedFile, storage } = frozen("released.json");
const linkIn = (scope) => readyLink(scope.locator(ELEMENTS));

async function assertCardsOpen(page, items) {
  for (const { name, code } of items) {
    const dialog = await openDialog(page, "Saved");
    await dialog.locator(".gallery-card", { hasText: name }).first().click();
    await dialog.waitFor({ state: "detached" });
    await waitForLink(page, code);
  }
}

test("links and snippets open their documents", async () => {
  for (const { link, script, iframe } of documents) {
    const page = await site.playground(link);
    assert.equal(await linkOf(page), link);
    const body = `<!doctype html>${iframe}${script}`.replaceAll("SITE/", site.server.url);
    site.server.pages.set("post.html", { body });
    await page.goto(`${site.server.url}post.html`);
    assert.equal(await linkIn(page), link);
    assert.equal(await linkIn(page.frameLocator("iframe")), link);
  }
});

test("stored entries open their documents", async () => {
  const page = await site.playground();
  await page.evaluate((entries) => Object.assign(localStorage, entries) && null, storage);
  await assertCardsOpen(page, savedFile.items);
});

test("a saved file's entries open their documents", async () => {
  const page = await site.playground();
  await upload(await openDialog(page, "Saved"), JSON.stringify(savedFile), "application/json");
  await says(page, "Imported");
  await closeDialog(page);
  await assertCardsOpen(page, savedFile.items);
});

test("the last documents and the drafts still open", async () => {
  const page = await site.visit("logo.svg");
  const stored = frozen("released-visits.json");
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
  }, Object.entries(stored));
  await comeBack(page);
  assert.equal(await linkOf(page), stored["popomino.last"].code);
  for (const [tool, name] of Object.entries(TOOLS)) {
    await switchTo(page, tool);
    assert.equal(await linkOf(page), stored[`popomino.last.${name}`].code);
  }
  // Chains was left at one of its puzzles, with the person's own board set aside.
  await switchTo(page, "Chains");
  await press(page, "Paint");
  assert.equal(await linkOf(page), stored["popomino.last.chain"].bookmark.home.code);
  await assertCardsOpen(page, stored["popomino.drafts"]);
});
