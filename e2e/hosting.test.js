// Hosts with a strict policy, or the wrong types.

import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { describe, test } from "node:test";
import { CHAIN, chains, paintOneCell, documentedPolicy, results, useBlog } from "./support/blog.js";
import { buttonNamed, openDialog, useSite } from "./support/browser.js";
import { SITE, serve } from "./support/server.js";

const site = useSite();
const blog = useBlog(site);

const PENTOMINOES = "1s2502MOFbh";

function isWasm(name) {
  return name.endsWith(".wasm");
}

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
    await buttonNamed(await openDialog(page, "Share"), "Picture").click();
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
