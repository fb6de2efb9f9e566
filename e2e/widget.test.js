// A widget in somebody's post. Every post is on a second origin, and every file is under a sub-path.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, test } from "node:test";
import { CHAIN, chains, paintOneCell, results, useBlog } from "./support/blog.js";
import { THREE_CHAIN, dragFinger } from "./support/board.js";
import { PHONE, assertAccessible, buttonNamed, useSite } from "./support/browser.js";
import { PROJECT } from "./support/server.js";

const site = useSite();
const blog = useBlog(site);

const TALL = `<p id="end">${"More words.<br>".repeat(200)}</p>`;

function withResolvers() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}

describe("a widget", () => {
  test("plays, is edited, resets and leads to the playground, leaving the address alone", async () => {
    const page = await blog.post(CHAIN);
    const address = page.url();
    const link = () => page.locator("popomino-chain").evaluate((element) => element.link);
    await buttonNamed(page, "Step forward").click();
    await page.getByText("1 / 3").waitFor();
    await paintOneCell(page);
    assert.notEqual(await link(), THREE_CHAIN);
    await buttonNamed(page, "Reset").click();
    await buttonNamed(page, "Try it yourself").waitFor();
    const target = await page.getByRole("link", { name: "Open in Popomino" }).getAttribute("href");
    assert.equal(target, `${site.server.url}index.html#${THREE_CHAIN}`);
    assert.equal(page.url(), address);
  });

  test("is made by each of the manual's snippets", async () => {
    const pages = ["embedding.md", "shapes.md"].map((name) => join(PROJECT, "docs", name));
    const manual = (await Promise.all(pages.map((page) => readFile(page, "utf8")))).join("");
    const snippets = Array.from(manual.matchAll(/^```html\n(.*?)^```$/gms), ([, body]) => body);
    const markup = snippets.join("").replaceAll("https://example.org/popomino/", site.server.url);
    const page = await blog.post(markup, { script: "" });
    const [chain, shapes, tiling, ...more] = await results(page);
    assert.deepEqual([chain.chains, shapes.count, tiling.pieces.length], [3, 12, 4]);
    assert.deepEqual(
      more.map(({ n }) => n),
      [5, 4],
    );
    assert.deepEqual(await chains(page.frameLocator("iframe")), [3]);
  });

  test("looks the same under hostile CSS", async () => {
    const hostile = `<style>
      html { font: italic 40px/3 cursive; letter-spacing: 9px; color: red; text-align: right }
      * { text-transform: uppercase; white-space: pre; text-shadow: 2px 2px lime }
      button, div, canvas, a, p, .card, .headline { display: none !important }
    </style>`;
    const place = `<style>popomino-chain { position: fixed; inset: 0; width: 480px }</style>`;
    const look = async (styles) => {
      const page = await blog.post(place + styles + CHAIN);
      await page.evaluate(() => document.querySelector("h1").remove());
      await page.waitForFunction(() => window.probe.drawn.size > 0);
      return page.locator("popomino-chain .popomino").screenshot();
    };
    assert.ok((await look(hostile)).equals(await look("")));
  });

  test("has a size in a container that gives it none", async () => {
    const page = await blog.post(`<div style="display: flex">${CHAIN}</div>`);
    await chains(page);
    assert.ok((await page.locator("popomino-chain canvas").boundingBox()).width > 150);
  });

  test("stands in the middle of a wide column", async () => {
    const page = await blog.post(CHAIN);
    await chains(page);
    const { x, width } = await page.locator(".embedded").boundingBox();
    assert.equal(x + width / 2, page.viewportSize().width / 2);
  });

  test("is printed on one page", async () => {
    // Two widgets fit a page and a half, so three would take two pages if they could be cut.
    const page = await blog.post(
      `<style>@page { size: 600px 900px; margin: 0 }</style>${CHAIN.repeat(3)}`,
    );
    await chains(page);
    const pdf = await page.pdf({ preferCSSPageSize: true });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 3);
  });

  test("that is refused leaves its content readable on a dark blog", async () => {
    const dark = `<style>body { background: #111; color: #eee } a { color: #9cf }</style>`;
    const page = await blog.post(
      `${dark}<popomino-chain link="1cOops">Rows <a href="#">A chain</a></popomino-chain>`,
    );
    await page.getByText("This link is damaged").waitFor();
    await assertAccessible(page, { runOnly: ["color-contrast"] });
  });

  test("takes no focus, and lets the wheel, keys and a finger scroll the page", async () => {
    const page = await blog.post(CHAIN + TALL, PHONE);
    await chains(page);
    assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
    const scrolls = async (gesture) => {
      await page.evaluate(() => scrollTo(0, 0));
      await gesture();
      await page.waitForFunction(() => scrollY > 0);
    };
    await page.mouse.move(100, 300);
    await scrolls(() => page.mouse.wheel(0, 100));
    await scrolls(() => buttonNamed(page, "Play the chain").press("PageDown"));
    await scrolls(() => dragFinger(page, { x: 100, y: 400 }, { x: 100, y: 200 }));
  });

  test("keeps its edits when it is removed and added again, even while loading", async () => {
    const shuffle = (element) => {
      const parent = element.parentNode;
      element.remove();
      parent.append(element);
      element.remove();
      setTimeout(() => parent.append(element));
      return element.link;
    };
    const { promise: released, resolve: release } = withResolvers();
    const prepare = (page) =>
      page.route("**/*.wasm", (route) => released.then(() => route.continue()));
    const page = await blog.post(CHAIN, { prepare });
    const widget = page.locator("popomino-chain");
    await widget.evaluate(shuffle);
    release();
    assert.deepEqual(await chains(page), [3]);
    await paintOneCell(page);
    const edited = await widget.evaluate(shuffle);
    assert.equal(await widget.evaluate((it) => it.ready.then(() => it.link)), edited);
    assert.notEqual(edited, THREE_CHAIN);
  });

  test("shows a bad link's message, and leaves the others alone", async () => {
    const bad = `<popomino-chain link="${THREE_CHAIN.slice(0, -1)}"></popomino-chain>`;
    const page = await blog.post(CHAIN + bad + CHAIN);
    assert.deepEqual(await chains(page), [3, "link-damaged", 3]);
    await page.locator("popomino-chain").nth(1).getByText("This link is damaged").waitFor();
  });

  test("whose WebAssembly did not arrive can try again", async () => {
    const prepare = (page) => page.route("**/*.wasm", (route) => route.abort());
    const page = await blog.post(CHAIN, { prepare });
    assert.deepEqual(await chains(page), ["load-failed"]);
    await page.unrouteAll();
    await buttonNamed(page, "Try again").click();
    assert.deepEqual(await chains(page), [3]);
  });

  test("is there for the very next script, and the script may be pasted twice", async () => {
    const again = `<script type="module" src="${site.server.url}popomino.js?again"></script>`;
    const next = `<script type="module">
      const element = document.querySelector("popomino-chain");
      window.found = element.ready.then(() => element.result.chains);
    </script>`;
    const page = await blog.post(CHAIN + next + again);
    assert.equal(await page.evaluate(() => window.found), 3);
  });
});

test("a function whose code does not arrive rejects with load-failed", async (context) => {
  const page = await blog.post(CHAIN);
  await chains(page);
  await page.route("**/*", (route) => route.abort());
  context.after(() => page.unrouteAll());
  const codes = await page.evaluate(async (url) => {
    const { compose, count, shapes, solve, tile } = await import(url);
    const calls = [compose(["T4"]), count(4), shapes(4).next(), solve("R"), tile("#")];
    return Promise.all(calls.map((call) => call.catch((error) => error.code)));
  }, `${site.server.url}popomino.js`);
  assert.deepEqual(codes, Array(5).fill("load-failed"));
});
