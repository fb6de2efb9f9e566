// A widget in somebody's post. Every post is on a second origin, and every file is under a sub-path.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./support/actions.js";
import { BOARD, CHAIN, chains, paintOneCell, readyLink, results, useBlog } from "./support/blog.js";
import { THREE_CHAIN, dragFinger } from "./support/board.js";
import { PHONE, assertAccessible, buttonNamed, useSite } from "./support/browser.js";
import { printedPages } from "./support/checks.js";
import { manualPage } from "./support/server.js";

const site = useSite();
const blog = useBlog(site);

const TALL = `<p id="end">${"More words.<br>".repeat(200)}</p>`;

test("a widget plays, is edited, resets and leads to the playground, leaving the address alone", async () => {
  const page = await blog.post(CHAIN);
  const address = page.url();
  const link = () => readyLink(page.locator("popomino-chain"));
  await press(page, "Step forward");
  await page.getByText("1 / 3").waitFor();
  await paintOneCell(page);
  assert.notEqual(await link(), THREE_CHAIN);
  await press(page, "Reset");
  await buttonNamed(page, "Try it yourself").waitFor();
  const target = await page.getByRole("link", { name: "Open in Popomino" }).getAttribute("href");
  assert.equal(target, `${site.server.url}index.html#${THREE_CHAIN}`);
  assert.equal(page.url(), address);
});

const chain = (link) => `<popomino-chain link="${link}"></popomino-chain>`;

/** `GRY...`, `GGRY..`, `RRYY..`, which one green fires. */
const GTR = "1c9FS0GB08W0k0r01MhfiO";
/** `GRY...`, `RYB...` */
const STILL = "1c6FS0BL0k01xwnla";

test("a still board has no player, and shows what one piece would do", async () => {
  const page = await blog.post([STILL, GTR].map(chain).join(""));
  assert.deepEqual(await chains(page), [0, 0]);
  assert.equal(await page.locator(".transport, .outcome").count(), 0);
  const painted = page.getByRole("img", { name: /Row 1: Red, Red, Yellow, Yellow\. Row 2/ });
  await press(page, "3-chain with one green");
  await page.getByRole("img", { name: "An empty board" }).waitFor();
  await press(page, "Reset");
  await painted.waitFor();
});

test("a widget is made by each of the manual's snippets", async () => {
  const manual = manualPage("embedding.md") + manualPage("shapes.md");
  const snippets = Array.from(manual.matchAll(/^```html\n(.*?)^```$/gms), ([, body]) => body);
  const markup = snippets.join("").replaceAll("https://example.org/popomino/", site.server.url);
  const page = await blog.post(markup, { script: "" });
  const [chain, shapes, tiling, ...more] = await results(page);
  assert.deepEqual([chain.chains, shapes.count, tiling.pieces.length], [3, 12, 4]);
  const sizes = more.map(({ n }) => n);
  assert.deepEqual(sizes, [5, 4]);
  assert.deepEqual(await chains(page.frameLocator("iframe")), [3]);
});

test("a widget looks the same under hostile CSS", async () => {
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

test("a widget has a size in a container that gives it none", async () => {
  const page = await blog.post(`<div style="display: flex">${CHAIN}</div>`);
  await chains(page);
  assert.ok((await page.locator("popomino-chain canvas").boundingBox()).width > 150);
});

test("a widget stands in the middle of a wide column", async () => {
  const page = await blog.post(CHAIN);
  await chains(page);
  const { x, width } = await page.locator(".embedded").boundingBox();
  assert.equal(x + width / 2, page.viewportSize().width / 2);
});

test("a widget is printed on one page", async () => {
  // Two widgets fit a page and a half, so three would take two pages if they could be cut.
  const page = await blog.post(
    `<style>@page { size: 600px 900px; margin: 0 }</style>${CHAIN.repeat(3)}`,
  );
  await chains(page);
  assert.equal(await printedPages(page, { preferCSSPageSize: true }), 3);
});

test("a widget that is refused leaves its content readable on a dark blog", async () => {
  const dark = `<style>body { background: #111; color: #eee } a { color: #9cf }</style>`;
  const page = await blog.post(
    `${dark}<popomino-chain link="1cOops">Rows <a href="#">A chain</a></popomino-chain>`,
  );
  await page.getByText("This link is damaged").waitFor();
  await assertAccessible(page, { runOnly: ["color-contrast"] });
});

test("a widget takes no focus, and lets the wheel, keys and a finger scroll the page", async () => {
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

test("a widget keeps its edits when it is removed and added again, even while loading", async () => {
  const shuffle = (element) => {
    const parent = element.parentNode;
    element.remove();
    parent.append(element);
    element.remove();
    setTimeout(() => parent.append(element));
    return element.link;
  };
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const prepare = (page) =>
    page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  const page = await blog.post(CHAIN, { prepare });
  const widget = page.locator("popomino-chain");
  await widget.evaluate(shuffle);
  release();
  assert.deepEqual(await chains(page), [3]);
  await paintOneCell(page);
  const edited = await widget.evaluate(shuffle);
  assert.equal(await readyLink(widget), edited);
  assert.notEqual(edited, THREE_CHAIN);
});

test("a widget shows a bad link's message, and leaves the others alone", async () => {
  const bad = `<popomino-chain link="${THREE_CHAIN.slice(0, -1)}"></popomino-chain>`;
  const page = await blog.post(CHAIN + bad + CHAIN);
  assert.deepEqual(await chains(page), [3, "link-damaged", 3]);
  await page.locator("popomino-chain").nth(1).getByText("This link is damaged").waitFor();
});

test("a tiling's empty link is refused, and the content stays as it was written", async () => {
  const post = await blog.post(`
    <popomino-tiling link="" pieces="I2:2"><pre>####</pre></popomino-tiling>
    <popomino-tiling link=" "></popomino-tiling>
    <popomino-chain link=""><pre>${BOARD}</pre></popomino-chain>`);
  const [withContent, without, board] = await results(post);
  assert.deepEqual([withContent, without], ["link-damaged", "link-damaged"]);
  assert.equal(board.chains, 3, "a board gives nothing away, and so is read");
  assert.ok(await post.getByText("####").isVisible());

  await post
    .locator("popomino-tiling")
    .first()
    .evaluate((it) => it.removeAttribute("link"));
  const [tiling] = await results(post);
  assert.equal(tiling.pieces.length, 2);
});

test("an empty link or an empty block is an error, and only a bare element shows the example", async () => {
  const post = await blog.post(`
    <popomino-chain link=""></popomino-chain>
    <popomino-shapes link=""></popomino-shapes>
    <popomino-chain><pre></pre></popomino-chain>
    <pre class="popomino">\n</pre>
    <popomino-chain></popomino-chain>`);
  await post.locator("[data-fenced]").waitFor();
  const shown = (await results(post)).map((result) => result.chains ?? result);
  assert.deepEqual(shown, ["link-damaged", "link-damaged", "text-empty", "text-empty", 12]);
});

test("a widget whose WebAssembly did not arrive can try again", async () => {
  const prepare = (page) => page.route("**/*.wasm", (route) => route.abort());
  const page = await blog.post(CHAIN, { prepare });
  assert.deepEqual(await chains(page), ["load-failed"]);
  await page.unrouteAll();
  await press(page, "Try again");
  assert.deepEqual(await chains(page), [3]);
});

test("a widget is there for the very next script, and the script may be pasted twice", async () => {
  const again = `<script type="module" src="${site.server.url}popomino.js?again"></script>`;
  const next = `<script type="module">
    const element = document.querySelector("popomino-chain");
    window.found = element.ready.then(() => element.result.chains);
  </script>`;
  const page = await blog.post(CHAIN + next + again);
  assert.equal(await page.evaluate(() => window.found), 3);
});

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
