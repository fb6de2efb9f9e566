// Widgets in other people's pages. Every post here is on a second origin, and every file is under a
// sub-path.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { describe, test } from "node:test";
import { PNG } from "pngjs";
import { BOARD, CHAIN, chains, documentedPolicy, results, useBlog } from "./support/blog.js";
import { THREE_CHAIN, dragFinger } from "./support/board.js";
import { PHONE, assertAccessible, buttonNamed, eventually, useSite } from "./support/browser.js";
import { PROJECT, SITE, serve } from "./support/server.js";
import { assertAccessibleInBothThemes } from "./support/themes.js";

const site = useSite();
const blog = useBlog(site);

const PENTOMINOES = "1s2502MOFbh";
const FREE_DODECOMINOES = "63600";
const TALL = `<p id="end">${"More words.<br>".repeat(200)}</p>`;

function countInPage(page) {
  return page.evaluate(async (url) => {
    const { count } = await import(url);
    return String(await count(12, { kind: "free" }));
  }, `${site.server.url}popomino.js`);
}

async function framed(query, attributes = "") {
  const source = `${site.server.url}embed.html${query}`;
  const markup = `<iframe title="A board" src="${source}" width="480" height="640" ${attributes}>`;
  const page = await blog.post(`${markup}</iframe>`, { script: "" });
  return [page.frames()[1], page];
}

async function paintOneCell(scope) {
  await buttonNamed(scope, "Try it yourself").click();
  await scope.getByRole("application").click({ position: { x: 150, y: 100 } });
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

describe("a strict host", () => {
  test("serves the playground under the documented policy", async (context) => {
    const policy = await documentedPolicy("hosting.md", "own pages", site.server.url);
    const pages = new Map([["index.html", { headers: { "Content-Security-Policy": policy } }]]);
    const strict = await serve({ pages });
    context.after(strict.close);
    const page = await site.visit("about:blank");
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    await page.goto(strict.url);
    await page.getByRole("application").waitFor();
    for (const name of ["Share", "Picture"]) await buttonNamed(page, name).click();
    await page.locator(".picture img").evaluate((image) => image.decode());
    await page.goto(`${strict.url}#${PENTOMINOES}`);
    await page.locator("main .gallery").waitFor();
    await page.pdf();
    assert.equal(await page.locator(".printout svg").count(), 1);
    assert.deepEqual(complaints, []);
  });

  test("needs only the documented policy", async () => {
    const policy = await documentedPolicy("embedding.md", "### For the script", site.server.url);
    const headers = { "Content-Security-Policy": `default-src 'none'; ${policy}; img-src data:` };
    const others = `<popomino-shapes n="5"></popomino-shapes><popomino-tiling pieces="I2:any">####</popomino-tiling>`;
    const page = await blog.post(CHAIN + others, { headers });
    const [chain, shapes, tiling] = await results(page);
    assert.deepEqual([chain.chains, shapes.count, tiling.pieces.length], [3, 18, 2]);
    await paintOneCell(page.locator("popomino-chain"));
    assert.ok(page.workers().length > 0);
    assert.deepEqual(await page.evaluate(() => window.probe.violations), []);
  });

  test("that blocks WebAssembly shows the content, and why", async () => {
    const headers = { "Content-Security-Policy": `script-src ${site.server.url}` };
    const page = await blog.post(CHAIN, { headers });
    await page.getByText("security policy does not let").waitFor();
    assert.ok((await page.locator("popomino-chain .fallback").boundingBox()).height > 60);
  });

  test("that blocks the download of WebAssembly is named as the cause", async () => {
    const headers = { "Content-Security-Policy": "connect-src 'none'" };
    const page = await blog.post(CHAIN, { headers });
    await page.getByText("security policy does not let").waitFor();
  });

  test("may give WebAssembly the wrong type", async (context) => {
    const plain = await serve();
    context.after(plain.close);
    for (const name of (await readdir(SITE, { recursive: true })).filter(isWasm)) {
      plain.pages.set(name, { headers: { "Content-Type": "application/octet-stream" } });
    }
    const page = await blog.post(CHAIN, { script: `${plain.url}popomino.js` });
    assert.deepEqual(await chains(page), [3]);
  });
});

describe("embed.html", () => {
  test("works in a sandbox with no origin, workers or not", async () => {
    const [frame] = await framed(`#${THREE_CHAIN}`, `sandbox="allow-scripts"`);
    assert.deepEqual(await chains(frame), [3]);
    await paintOneCell(frame);
    assert.equal(await countInPage(frame), FREE_DODECOMINOES);
  });

  test("takes a theme and a language, follows its address, and says when it is damaged", async () => {
    const [frame] = await framed(`?theme=dark&lang=ja#${THREE_CHAIN}`);
    await frame.locator("[data-theme=dark]").getByText("3連鎖", { exact: true }).waitFor();
    await frame.evaluate(() => (location.hash = location.hash.slice(0, -1)));
    await frame.getByRole("alert").getByText("リンク").waitFor();
  });

  test("opens a playground that can save and download, from the documented sandbox", async () => {
    const manual = await readFile(join(PROJECT, "docs/embedding.md"), "utf8");
    const [frame, post] = await framed(`#${THREE_CHAIN}`, manual.match(/sandbox="[^"]+"/)[0]);
    const opened = post.context().waitForEvent("page");
    await frame.getByRole("link", { name: "Open in Popomino" }).click();
    const page = await opened;
    await page.setViewportSize({ width: 1280, height: 820 });
    await page.getByRole("application").waitFor();
    for (const name of ["Saved", "Save"]) await buttonNamed(page, name).click();
    const download = page.waitForEvent("download");
    await buttonNamed(page, "Export all").click();
    assert.equal((await download).suggestedFilename(), "popomino-saved.json");
    await page.close();
  });

  test("says so when its link is cut off, and shows no board", async () => {
    for (const query of ["", "?theme=dark#"]) {
      const [frame] = await framed(query);
      await frame.getByRole("alert").getByText("link is missing").waitFor();
      assert.equal(await frame.locator("popomino-chain").count(), 0);
    }
  });

  test("is dark to its corners in the dark theme", async () => {
    const [frame, post] = await framed(`?theme=dark#${THREE_CHAIN}`, `frameborder="0"`);
    await chains(frame);
    const { data } = PNG.sync.read(await post.locator("iframe").screenshot());
    const secondRow = 480 * 4;
    assert.equal(data.toString("hex", secondRow, secondRow + 3), "14161f");
  });

  test("and the example post are accessible, in either theme", async () => {
    const page = await site.visit(`embed.html#${THREE_CHAIN}`, { viewport: PHONE.viewport });
    await chains(page);
    await assertAccessibleInBothThemes(page);
    await page.goto(`${site.server.url}example.html`);
    // A lesson's pages come after its own element.
    await page.locator("popomino-lesson canvas").first().waitFor();
    const shown = await results(page);
    assert.ok(shown.length >= 5 && shown.every((result) => typeof result === "object"));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await assertAccessibleInBothThemes(page);
  });
});

describe("a long life", () => {
  const memory = (page) =>
    page.evaluate(() => window.probe.memories.map((it) => it.buffer.byteLength));

  test("fifty widgets share one player and one reader, and draw nothing while idle or off screen", async () => {
    const page = await blog.post(CHAIN.repeat(50));
    assert.deepEqual(await chains(page), Array(50).fill(3));
    await page.waitForFunction(() => window.probe.drawn.size > 0);
    await eventually(async () => {
      const frames = await page.evaluate(() => window.probe.frames);
      await page.waitForTimeout(200);
      assert.equal(await page.evaluate(() => window.probe.frames), frames);
    });
    assert.ok((await page.evaluate(() => window.probe.drawn.size)) <= 3);
    assert.equal((await memory(page)).length, 2);
    assert.deepEqual(await page.evaluate(modulesFetched), ["player", "reader"]);
  });

  test("a thousand mounts leak no memory", async () => {
    const page = await blog.post("");
    const mount = async ([board, times]) => {
      // Held, so that nothing is freed by the garbage collector instead.
      window.held ??= [];
      for (let done = 0; done < times; done++) {
        const element = document.createElement("popomino-chain");
        window.held.push(element);
        element.textContent = board;
        document.body.append(element);
        await element.ready;
        element.remove();
      }
    };
    await page.evaluate(mount, [BOARD, 20]);
    const before = await memory(page);
    await page.evaluate(mount, [BOARD, 1000]);
    assert.deepEqual(await memory(page), before);
  });

  test("a thousand edits leak no memory", async () => {
    const page = await blog.post(CHAIN.replace(">", " editable>"));
    await page.getByRole("application").click({ position: { x: 150, y: 100 } });
    const edit = (element, times) => {
      let changes = 0;
      element.addEventListener("change", () => changes++);
      const press = (name) => element.shadowRoot.querySelector(`[aria-label=${name}]`).click();
      for (let done = 0; done < times; done += 2) ["Undo", "Clear"].forEach(press);
      return changes;
    };
    await page.locator("popomino-chain").evaluate(edit, 20);
    const before = await memory(page);
    assert.equal(await page.locator("popomino-chain").evaluate(edit, 1000), 1000);
    assert.deepEqual(await memory(page), before);
  });

  test("a worker that dies gives an error, and the next try works", async () => {
    const page = await blog.post("");
    const started = page.waitForEvent("worker");
    const outcome = page.evaluate(async (url) => {
      const { count } = await import(url);
      return count(34, { onProgress: () => (window.isRunning = true) }).catch((it) => it.code);
    }, `${site.server.url}popomino.js`);
    const worker = await started;
    await page.waitForFunction(() => window.isRunning);
    // As running out of memory does, this throws in the middle of the job.
    await worker.evaluate(() => {
      self.MessageChannel = function () {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
    assert.equal(await outcome, "worker-failed");
    assert.equal(await countInPage(page), FREE_DODECOMINOES);
  });
});

/** Runs in the page. */
function modulesFetched() {
  const files = performance.getEntriesByType("resource");
  return files.flatMap(({ name }) => name.match(/\w+(?=_bg-)/) ?? []).sort();
}

function isWasm(name) {
  return name.endsWith(".wasm");
}

function withResolvers() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}
