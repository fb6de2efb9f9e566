// Hosts with a strict policy, or the wrong types.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { press } from "./support/actions.js";
import {
  CHAIN,
  chains,
  documentedPolicy,
  paintOneCell,
  results,
  strictHost,
  useBlog,
} from "./support/blog.js";
import { openDialog, useSite } from "./support/browser.js";
import { SITE, serve } from "./support/server.js";
import { PENTOMINOES } from "./support/shapes.js";

const site = useSite();
const blog = useBlog(site);

test("a strict host serves the playground under the documented policy", async (context) => {
  const strict = await strictHost(context, site);
  const complaints = [];
  const prepare = (page) => page.on("console", (message) => complaints.push(message.text()));
  const page = await site.visit(strict.url, { prepare });
  await page.getByRole("application").waitFor();
  await press(await openDialog(page, "Share"), "Picture");
  await page.locator(".picture img").evaluate((image) => image.decode());
  await page.goto(`${strict.url}#${PENTOMINOES}`);
  await page.locator("main .gallery").waitFor();
  await page.pdf();
  assert.equal(await page.locator(".printout svg").count(), 1);
  assert.deepEqual(complaints, []);
});

test("a strict host needs only the documented policy", async () => {
  const policy = documentedPolicy("embedding.md", "### For the script", site.server.url);
  const headers = { "Content-Security-Policy": `default-src 'none'; ${policy}; img-src data:` };
  const others = `<popomino-shapes n="5"></popomino-shapes><popomino-tiling pieces="I2:any">####</popomino-tiling>`;
  const page = await blog.post(CHAIN + others, { headers });
  const [chain, shapes, tiling] = await results(page);
  assert.deepEqual([chain.chains, shapes.count, tiling.pieces.length], [3, 18, 2]);
  await paintOneCell(page.locator("popomino-chain"));
  assert.ok(page.workers().length > 0);
  assert.deepEqual(await page.evaluate(() => window.probe.violations), []);
});

test("a strict host that blocks WebAssembly shows the content, and why", async () => {
  const headers = { "Content-Security-Policy": `script-src ${site.server.url}` };
  const page = await blog.post(CHAIN, { headers });
  await page.getByText("security policy does not let").waitFor();
  assert.ok((await page.locator("popomino-chain .fallback").boundingBox()).height > 60);
});

test("a strict host that blocks the download of WebAssembly is named as the cause", async () => {
  const headers = { "Content-Security-Policy": "connect-src 'none'" };
  const page = await blog.post(CHAIN, { headers });
  await page.getByText("security policy does not let").waitFor();
});

test("a host may give WebAssembly the wrong type", async (context) => {
  const wrongly = { headers: { "Content-Type": "application/octet-stream" } };
  const modules = readdirSync(SITE, { recursive: true }).filter((name) => name.endsWith(".wasm"));
  const plain = await serve({ pages: new Map(modules.map((name) => [name, wrongly])) });
  context.after(plain.close);
  const page = await blog.post(CHAIN, { script: `${plain.url}popomino.js` });
  assert.deepEqual(await chains(page), [3]);
});
