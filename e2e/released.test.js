// What people stored with the first release still opens. That release itself wrote
// support/released.json, which must never be edited; SITE/ stands for its address.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, linkOf, openDialog, useSite } from "./support/browser.js";

const site = useSite();

const { documents, savedFile, storage } = JSON.parse(
  readFileSync(new URL("support/released.json", import.meta.url)),
);
const WIDGET = "popomino-chain, popomino-shapes, popomino-tiling";

function linkIn(scope) {
  return scope.locator(WIDGET).evaluate(async (widget) => {
    await customElements.whenDefined(widget.localName);
    await widget.ready;
    return widget.link;
  });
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

const WAYS_IN = {
  "stored entries": async (page) => {
    await page.evaluate((entries) => Object.assign(localStorage, entries) && null, storage);
    await openDialog(page, "Saved");
  },
  "a saved file's entries": async (page) => {
    await openDialog(page, "Saved");
    const buffer = Buffer.from(JSON.stringify(savedFile));
    const file = { name: "saved.json", mimeType: "application/json", buffer };
    await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
  },
};

for (const [name, bringIn] of Object.entries(WAYS_IN)) {
  test(`${name} open their documents`, async () => {
    const page = await site.playground();
    await bringIn(page);
    for (const { name, code } of savedFile.items) {
      await page.locator(".gallery-card", { hasText: name }).click();
      await page.getByRole("dialog").waitFor({ state: "detached" });
      await eventually(async () => assert.equal(await linkOf(page), code));
      await openDialog(page, "Saved");
    }
  });
}
