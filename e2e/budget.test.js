// What `make build` writes: how much a reader downloads, and what happens when it is replaced.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { BOARD, CHAIN, chains, results, useBlog } from "./support/blog.js";
import { THREE_CHAIN } from "./support/board.js";
import { buttonNamed, toolInView, eventually, useSite } from "./support/browser.js";
import { PROJECT, SITE, serve } from "./support/server.js";

const site = useSite();
const blog = useBlog(site);

const PUZZLE = "1cUJ00H00X70TM0GT0HWZOcJIeOPBQGeWW0Q63FELB1G110ryVTa";
const TILING = "1t452RUP932U012132Z045wFMw";

/** The gzipped size of all that `visit` asks the site for. */
async function downloadOf(context, visit) {
  site.server.requests.length = 0;
  const page = await visit();
  await page.waitForLoadState("networkidle");
  const asked = site.server.requests;
  const names = [...new Set(asked)];
  const files = await Promise.all(names.map((name) => readFile(join(SITE, name))));
  const sizes = files.map((file) => gzipSync(file).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(
    `${total} bytes: ${names.map((name, at) => `${name} ${sizes[at]}`).join(", ")}`,
  );
  // A worker asks for its files again, which a real host's cache then has.
  const own = asked.slice(0, asked.findIndex((name) => name.includes("worker")) + 1 || undefined);
  const assets = own.filter((name) => name.startsWith("assets/"));
  assert.equal(new Set(assets).size, assets.length, "a file was downloaded twice");
  assert.ok(!names.some((name) => name.endsWith(".txt")), "the course was downloaded");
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

const chain = (attributes) => `<popomino-chain ${attributes}></popomino-chain>`;
const press = (name) => (page) => buttonNamed(page, name).click();

/** Each with its ceiling in bytes, its markup, what a reader does with it, and the module it may load. */
const WIDGETS = {
  "a chain with a link": [100_000, chain(`link="${THREE_CHAIN}"`), playOnce, "player"],
  "a chain with text": [220_000, CHAIN, playOnce, "chain"],
  "a chain in a block": [
    220_000,
    `<pre class="popomino">crop: yes\n${BOARD}</pre>`,
    playOnce,
    "chain",
  ],
  "a puzzle that is played": [220_000, chain(`link="${PUZZLE}"`), press("Drop"), "chain"],
  "a board that is painted": [
    220_000,
    chain(`link="${THREE_CHAIN}" editable`),
    press("Clear"),
    "chain",
  ],
  "a lesson of a game and a puzzle": [
    250_000,
    `<popomino-lesson>queue: RR\nmoves: 1N\n---\nqueue: RR\ngoal: clear all</popomino-lesson>`,
    (page) => page.locator("popomino-lesson canvas").nth(1).waitFor({ state: "attached" }),
    "chain",
  ],
  "a list of shapes": [320_000, `<popomino-shapes n="10"></popomino-shapes>`, results, "shapes"],
  "a shape with text": [320_000, `<popomino-shapes>##.\n.##</popomino-shapes>`, results, "shapes"],
  "a tiling with a link": [
    320_000,
    `<popomino-tiling link="${TILING}"></popomino-tiling>`,
    results,
    "tiling",
  ],
  "a tiling with text": [
    320_000,
    `<popomino-tiling pieces="I2:any">####</popomino-tiling>`,
    results,
    "tiling",
  ],
  "a tiling that is edited": [
    320_000,
    `<popomino-tiling pieces="I2:any" editable>####</popomino-tiling>`,
    press("Set"),
    "tiling",
  ],
  "a tiling that is played": [
    320_000,
    `<popomino-tiling link="${TILING}" editable></popomino-tiling>`,
    press("Check"),
    "tiling",
  ],
};

function modulesAskedFor() {
  const names = site.server.requests.flatMap((name) => name.match(/\w+(?=_bg-)/) ?? []);
  return [...new Set(names)].sort().join(" ");
}

for (const [name, [budget, markup, use, modules]] of Object.entries(WIDGETS)) {
  test(`${name} downloads at most ${budget / 1000} kB, and only its own modules`, async (context) => {
    const total = await downloadOf(context, async () => {
      const page = await blog.post(markup, { locale: "en-US" });
      await use(page);
      return page;
    });
    assert.equal(modulesAskedFor(), modules);
    assert.ok(total <= budget, `${total} bytes`);
  });
}

test("a chain in an iframe downloads at most 100 kB", async (context) => {
  const visit = async () => playOnce(await site.visit(`embed.html#${THREE_CHAIN}`));
  const total = await downloadOf(context, visit);
  assert.ok(total <= 100_000, `${total} bytes`);
});

for (const [code, module, forPrinting] of [
  ["", "chain"],
  ["1s2502MOFbh", "shapes"],
  [TILING, "tiling", "picture"],
]) {
  test(`the playground opens on ${module} with that module, in one language`, async (context) => {
    await downloadOf(context, () => site.playground(code, { locale: "ko-KR" }));
    await eventually(() => assert.equal(modulesAskedFor(), [forPrinting, module].join(" ").trim()));
    assert.deepEqual(
      site.server.requests.filter((name) => /\/(en|ja|zh)-/.test(name)),
      [],
    );
  });
}

test("the manifest lists every file of the build", async () => {
  const { files } = JSON.parse(await readFile(join(SITE, "manifest.json"), "utf8"));
  const written = (await readdir(SITE, { recursive: true })).filter((name) => name.includes("."));
  assert.deepEqual([...Object.keys(files), "manifest.json"].sort(), written.sort());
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
  const names = Array.from(source.matchAll(/^export \{ (.+) \}/gm), ([, list]) =>
    list.split(", "),
  ).flat();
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
    await page.goto(`${host.url}manual/index.html`);
    await page.evaluate(
      (address) => fetch(address).then((response) => response.text()),
      host.url + name,
    );
    host.pages.clear();
    host.requests.length = 0;

    await page.goto(`${host.url}${name}#${THREE_CHAIN}`, { waitUntil: "commit" });
    await toolInView(page).locator(".outcome").getByText("3-chain").waitFor();
    assert.ok(host.requests.some((asked) => asked.includes("GONE")));
  });
}
