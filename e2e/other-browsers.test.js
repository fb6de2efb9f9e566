// The main paths in Firefox and WebKit: paint, play, list, copy, draw, save, and embed from a second origin.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { CHAIN, postHtml, serveBlog } from "./support/blog.js";
import { THREE_CHAIN } from "./support/board.js";
import { firefox, until, webkit } from "./support/drivers.js";
import { serve } from "./support/server.js";

for (const { name, skip, launch } of [firefox, webkit]) {
  describe(name, { skip }, () => {
    let site, blog, browser;
    before(async () => {
      [site, blog] = await Promise.all([serve(), serveBlog()]);
      // The real one would download the whole site beside each test.
      site.pages.set("service-worker.js", { body: "" });
      browser = await launch();
    });
    after(async () => {
      for (const each of [site, blog, browser]) await each?.close();
    });

    const look = (selector) => until(() => browser.evaluate(findInWidget, selector));
    const shows = (selector, text) => until(async () => (await look(selector)).text === text);
    const result = () => until(() => browser.evaluate(resultOfWidget));
    const click = async (selector, across = 0.5, down = 0.5) => {
      const { x, y, width, height } = await look(selector);
      await browser.click({ x: x + width * across, y: y + height * down });
    };
    const press = async (name) =>
      browser.click(await until(() => browser.evaluate(findButton, name)));
    const inPage = (script) => until(() => browser.evaluate(script));
    const openPlayground = async () => {
      await browser.visit("about:blank");
      await browser.visit(`${site.url}index.html#${THREE_CHAIN}`);
      await shows(".outcome .headline", "3-chain");
    };
    const post = (markup, script) => {
      const page = `post-${blog.pages.size}.html`;
      blog.pages.set(page, { body: postHtml(markup, script) });
      return browser.visit(blog.url + page);
    };

    test("a board is painted", async () => {
      await openPlayground();
      await click("[aria-label=Clear]");
      await shows(".outcome .headline", "No chain");
      for (const column of [0.16, 0.31, 0.46, 0.61]) await click(".pad", column, 0.92);
      await shows(".outcome .headline", "1-chain");
      assert.equal((await result()).board.at(-1), "RRRR..");
    });

    test("pairs are dropped where the pointer is", async () => {
      await openPlayground();
      await click("[aria-label=Clear]");
      await click("button[value=play]");
      await look(".how-to");
      for (const across of [0.12, 0.48]) await click(".pad", across, 0.5);
      assert.deepEqual((await result()).moves.slice(0, 3), ["1N", "4N", null]);
    });

    test("a link is copied", async () => {
      await openPlayground();
      for (const name of ["Share", "Copy link"]) await press(name);
      await until(() => browser.evaluate(findButton, "Copied"));
      await browser.evaluate(() => document.querySelector("textarea.prose").focus());
      await browser.paste();
      const pasted = await inPage(() => document.querySelector("textarea.prose").value);
      assert.equal(pasted, `${site.url}index.html#${THREE_CHAIN}`);
    });

    test("a picture is handed over for download", async () => {
      await openPlayground();
      await browser.evaluate(catchDownloads);
      for (const name of ["Share", "Picture", "PNG"]) await press(name);
      await inPage(() => document.querySelector(".snippet").value.includes(".png"));
      await press("Download");
      const { name, type, width } = await inPage(() => window.downloaded);
      assert.match(name, /\.png$/);
      assert.equal(type, "image/png");
      assert.ok(width > 400);
    });

    test("a saved board is there on the next visit", async () => {
      await openPlayground();
      for (const name of ["Menu", "Saved", "Save"]) await press(name);
      await openPlayground();
      for (const name of ["Menu", "Saved"]) await press(name);
      await inPage(() => document.querySelector(".gallery-card canvas") !== null);
      const name = await inPage(() => document.querySelector(".gallery-card strong").textContent);
      assert.equal(name, "3-chain");
    });

    test("a chain in a post on a second origin is drawn, and plays", async () => {
      await post(CHAIN, `${site.url}popomino.js`);
      await until(async () => (await look("canvas")).colors > 5);
      await click("[aria-label='Play the chain']");
      await shows(".counter", "3 / 3");
      assert.equal((await result()).allClear, true);
    });

    test("shapes are listed and counted from a second origin", async () => {
      await post(`<popomino-shapes n="8" kind="free"></popomino-shapes>`, `${site.url}popomino.js`);
      await until(async () => (await result()).count === 369);
      await look(".cards .tile svg");
      const count = async (url) => String(await (await import(url)).count(12));
      assert.equal(await browser.evaluate(count, `${site.url}popomino.js`), "126759");
    });

    test("an iframe from a second origin shows its chain", async () => {
      await post(`<iframe src="${site.url}embed.html#${THREE_CHAIN}" height="540"></iframe>`);
      await browser.enterFrame();
      await shows(".headline", "3-chain");
      assert.equal((await result()).chains, 3);
    });
  });
}

/** Runs in the page. Says where an element of the widget in view is, and what it shows. */
function findInWidget(selector) {
  const widget = document.querySelector(":is(popomino-chain, popomino-shapes):not([hidden])");
  const element = widget.shadowRoot.querySelector(selector);
  const { x, y, width, height } = element.getBoundingClientRect();
  const image = element.getContext?.("2d").getImageData(0, 0, element.width, element.height);
  const colors = new Set(new Uint32Array(image?.data.buffer ?? 0)).size;
  return width > 0 && { x, y, width, height, colors, text: element.textContent };
}

/** Runs in the page. The middle of the button that says `name`, once it can be pressed. */
function findButton(name) {
  const isNamed = (button) => (button.getAttribute("aria-label") ?? button.textContent) === name;
  const isReady = (button) => isNamed(button) && button.offsetWidth && !button.disabled;
  const button = [...document.querySelectorAll("button")].find(isReady);
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page. It stands in for the browser's save dialog, which WebKit's driver cannot answer. */
function catchDownloads() {
  HTMLAnchorElement.prototype.click = async function () {
    const file = await (await fetch(this.href)).blob();
    const { width } = await createImageBitmap(file);
    window.downloaded = { name: this.download, type: file.type, width };
  };
}

function resultOfWidget() {
  return document.querySelector(":is(popomino-chain, popomino-shapes):not([hidden])").result;
}
