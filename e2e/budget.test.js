// What `make build` writes: how much a reader downloads, and what happens when it is replaced.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { CHAIN, chains, useBlog } from "./support/blog.js";
import { THREE_CHAIN } from "./support/board.js";
import { buttonNamed, toolInView, useSite } from "./support/browser.js";
import { PROJECT, SITE, serve } from "./support/server.js";

const site = useSite();
const blog = useBlog(site);

const BUDGET = 90_000;
const PUZZLE = "1cUJ00H00X70TM0GT0HWZOcJIeOPBQGeWW0Q63FELB1G110ryVTa";

/** The gzipped size of all that `visit` asks the site for. */
async function downloadOf(context, visit) {
  site.server.requests.length = 0;
  const page = await visit();
  await page.waitForLoadState("networkidle");
  const names = site.server.requests;
  const files = await Promise.all(names.map((name) => readFile(join(SITE, name))));
  const sizes = files.map((file) => gzipSync(file).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(
    `${total} bytes: ${names.map((name, at) => `${name} ${sizes[at]}`).join(", ")}`,
  );
  const assets = names.filter((name) => name.startsWith("assets/"));
  assert.equal(new Set(assets).size, assets.length, "a file was downloaded twice");
  return total;
}

async function playOnce(page) {
  await buttonNamed(page, "Step forward").click();
  await page.getByText("1 / 3").waitFor();
  return page;
}

/** An entry file as an earlier build had it: none of the files it names is there any more. */
async function outdated(name) {
  const current = await readFile(join(SITE, name), "utf8");
  const earlier = current.replace(/-\w{8}\.(js|wasm|css)/g, "-0000GONE.$1");
  assert.notEqual(earlier, current);
  return earlier;
}

test("a post with one chain widget downloads at most 90 kB", async (context) => {
  const total = await downloadOf(context, async () => playOnce(await blog.post(CHAIN)));
  assert.ok(total <= BUDGET, `${total} bytes`);
});

test("so does an iframe", async (context) => {
  const visit = async () => playOnce(await site.visit(`embed.html#${THREE_CHAIN}`));
  const total = await downloadOf(context, visit);
  assert.ok(total <= BUDGET, `${total} bytes`);
});

test("so does a puzzle that is being played", async (context) => {
  const visit = async () => {
    const page = await blog.post(`<popomino-chain link="${PUZZLE}"></popomino-chain>`);
    await buttonNamed(page, "Drop").click();
    return page;
  };
  const total = await downloadOf(context, visit);
  assert.ok(total <= BUDGET, `${total} bytes`);
});

test("so does a board that is being painted", async (context) => {
  const visit = async () => {
    const page = await blog.post(CHAIN);
    await buttonNamed(page, "Try it yourself").click();
    await buttonNamed(page, "Clear").click();
    return page;
  };
  const total = await downloadOf(context, visit);
  assert.ok(total <= BUDGET, `${total} bytes`);
});

test("the playground opens without the full module", async (context) => {
  await downloadOf(context, () => site.playground());
  assert.ok(!site.server.requests.some((name) => name.includes("wasm-full")));
});

test("a widget's files are all asked for in the round after popomino.js", async () => {
  const held = [];
  const prepare = (page) => page.route("**/assets/**", (route) => held.push(route));
  const page = await blog.post(CHAIN, { prepare });
  await page.waitForTimeout(500);
  const asked = held.length;
  await page.route("**/assets/**", (route) => held.push(route) && route.continue());
  await Promise.all(held.map((route) => route.continue()));
  assert.deepEqual(await chains(page), [3]);
  assert.equal(held.length, asked);
});

test("popomino.js exports what its source does", async () => {
  const source = await readFile(join(PROJECT, "www/popomino.js"), "utf8");
  const names = Array.from(source.matchAll(/^export \{ (\w+) \}/gm), ([, name]) => name);
  const page = await site.visit("example.html");
  const exported = await page.evaluate(async () => Object.keys(await import("./popomino.js")));
  assert.deepEqual(exported, names.sort());
});

test("a cached popomino.js of an earlier build runs the current one", async (context) => {
  const host = await serve({
    pages: new Map([["popomino.js", { body: await outdated("popomino.js") }]]),
  });
  context.after(host.close);
  const page = await blog.post(CHAIN, { script: `${host.url}popomino.js` });
  assert.deepEqual(await chains(page), [3]);
});

for (const name of ["index.html", "embed.html"]) {
  test(`a cached ${name} of an earlier build goes on to the current one`, async (context) => {
    const host = await serve();
    context.after(host.close);
    const headers = { "Cache-Control": "max-age=600" };
    host.pages.set(name, { body: await outdated(name), headers });
    const page = await site.visit("about:blank");
    await page.goto(`${host.url}example.html`);
    await page.evaluate((address) => fetch(address).then((response) => response.text()), name);
    host.pages.clear();
    host.requests.length = 0;

    await page.goto(`${host.url}${name}#${THREE_CHAIN}`, { waitUntil: "commit" });
    await toolInView(page).locator(".outcome").getByText("3-chain").waitFor();
    assert.ok(host.requests.some((asked) => asked.includes("GONE")));
  });
}
