// The playground with no network, and across deployments. Only here are service workers allowed.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { strings as course } from "../www/course/strings/ko.js";
import { press, typeCode } from "./support/actions.js";
import { CHAIN, chains, useBlog } from "./support/blog.js";
import { THREE_CHAIN } from "./support/board.js";
import {
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
  openDialog,
  pressInHeader,
  toolInView,
  useSite,
} from "./support/browser.js";
import { loadedFiles } from "./support/checks.js";
import { call } from "./support/functions.js";
import { SITE, serve } from "./support/server.js";
import { PENTOMINOES } from "./support/shapes.js";
import { waitForTool } from "./support/tab.js";
import { PUZZLE as TILING_PUZZLE } from "./support/tiling.js";

const site = useSite();
const blog = useBlog(site);

const WITH_WORKERS = { serviceWorkers: "allow" };
const { files } = JSON.parse(await readFile(join(SITE, "manifest.json"), "utf8"));

/** Replaces all on `host` with a build whose hashes end in `mark`, and so shares no file with another. */
async function deploy(host, mark, { without } = {}) {
  const marked = (text) => text.replace(/(-\w{8})(\.(js|wasm|css))\b/g, `$1${mark}$2`);
  const pageOf = async (name) => {
    const content = await readFile(join(SITE, name));
    let body = /\.(js|html)$/.test(name) ? marked(String(content)) : content;
    if (name === "service-worker.js") body = body.replace(/\b[0-9a-f]{8}(?=["`])/, mark);
    return [marked(name), { body }];
  };
  const names = Object.keys(files).filter((name) => !without?.test(name));
  const pages = await Promise.all(names.map(pageOf));
  host.pages.clear();
  for (const [name, page] of pages) host.pages.set(name, page);
}

/** Deploys build A on a new host, and opens it. Closing the host is going offline. */
async function firstVisit(context, { without, ...options } = {}) {
  const host = await serve({ folder: import.meta.filename, ...options });
  context.after(host.close);
  await deploy(host, "A", { without });
  const page = await site.visit(`${host.url}#${THREE_CHAIN}`, WITH_WORKERS);
  await toolInView(page).waitFor();
  return { host, page };
}

/**
 * Waits for a worker to be in charge, with just these builds kept. `prompt` is repeated, as a check
 * for an update may be joined to one that the browser began before the deployment.
 */
function assertKept(page, marks, prompt) {
  return eventually(async () => {
    await prompt?.(page);
    const state = await page.evaluate(async () => {
      const builds = (await caches.keys()).map((name) => name.split(" ").at(-1));
      const { installing, waiting } = await navigator.serviceWorker.getRegistration();
      const worker = installing ?? waiting ?? navigator.serviceWorker.controller;
      return { builds, worker: worker?.state };
    });
    assert.deepEqual(state, { builds: marks, worker: "activated" });
  });
}

/** Reloads, and gives the marks of the builds that the page then ran files of. */
async function reload(page) {
  await page.reload();
  await toolInView(page).waitFor();
  return [...new Set((await loadedFiles(page)).match(/(?<=-\w{8})[A-Z](?=\.)/g))];
}

/** Does not wait for the check that the browser makes in its own time after a load. */
function checkForUpdate(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
      await new Promise((changed) => installing.addEventListener("statechange", changed));
    }
  });
}

async function open(page, code, tool) {
  await typeCode(page, code);
  await waitForTool(page, tool);
  return toolInView(page).evaluate((element) => element.ready.then(() => element.result));
}

test("after one visit, all works offline, though it was never opened", async (context) => {
  const { host, page } = await firstVisit(context);
  await assertKept(page, ["A"]);
  const unasked = [...host.pages.keys()].filter((name) => !host.requests.includes(name));
  for (const name of unasked) assert.match(name, /card\.png|^manual\/images/);
  host.close();

  assert.ok((await open(page, PENTOMINOES, "Shapes")).count > 0);
  await page.goto(`${host.url}index.html?from=home#${TILING_PUZZLE}`);
  await toolInView(page).waitFor();
  assert.equal(await call(page, "count", 12, { kind: "free" }), 63_600n);
  await pressInHeader(page, "한국어");
  await buttonNamed(page, "공유").waitFor();
  await open(page, THREE_CHAIN, "Chains");
  await press(page, "연습", "오늘의 퍼즐", "정답", "연습", "편집");
  await openDialog(page, "예제");
  await page.getByRole("button", { name: course["pop-title"] }).click();
  await page.getByRole("heading", { name: course["pop-title"] }).waitFor();
  await page.goto(`${host.url}manual/`);
  await page.getByRole("heading", { name: "The Popomino manual" }).waitFor();
});

test("on a host that sends x.html to x, every page opens offline by both names", async (context) => {
  const { host, page } = await firstVisit(context, { dropsHtml: true });
  await assertKept(page, ["A"]);
  await page.goto(`${host.url}manual/chains.html`);
  assert.equal(page.url(), `${host.url}manual/chains`);
  host.close();

  for (const ending of ["", ".html"]) {
    await page.goto(`${host.url}manual/chains${ending}`);
    await page.getByRole("heading", { name: "Chains", level: 1 }).waitFor();
    await page.goto(`${host.url}embed${ending}?theme=dark#${THREE_CHAIN}`);
    assert.deepEqual(await chains(page), [3]);
  }
});

test("each deployment is picked up whole, and the document stays", async (context) => {
  const { host, page } = await firstVisit(context, { without: /^service-worker/ });
  await page.getByRole("application").press("p");
  await currentAddress(page);
  const edited = await linkOf(page);
  assert.notEqual(edited, THREE_CHAIN);

  await deploy(host, "B");
  assert.deepEqual(await reload(page), ["B"]);
  await assertKept(page, ["B"]);

  await deploy(host, "C");
  await assertKept(page, ["B", "C"], checkForUpdate);
  // The tab still runs B, whose files have left the host.
  assert.ok((await open(page, PENTOMINOES, "Shapes")).count > 0);
  await page.goBack();

  await deploy(host, "D");
  await assertKept(page, ["C", "D"], checkForUpdate);
  host.close();
  assert.deepEqual(await reload(page), ["D"]);
  assert.equal(await linkOf(page), edited);
});

test("a deployment that is half done is not kept, and the last whole one is", async (context) => {
  const { host, page } = await firstVisit(context);
  await assertKept(page, ["A"]);
  const oldPage = host.pages.get("index.html");

  await deploy(host, "B", { without: /tiler_bg/ });
  await checkForUpdate(page);
  await deploy(host, "C");
  host.pages.set("index.html", oldPage);
  await checkForUpdate(page);
  await assertKept(page, ["A"]);
  host.close();
  assert.deepEqual(await reload(page), ["A"]);
});

test("embeds register no worker, and store nothing", async () => {
  const frame = `<iframe title="A board" src="${site.server.url}embed.html#${THREE_CHAIN}"></iframe>`;
  const prepare = (page) => page.clock.install();
  const page = await blog.post(CHAIN + frame, { ...WITH_WORKERS, prepare });
  for (const scope of page.frames()) {
    assert.deepEqual(await chains(scope), [3]);
    await page.clock.fastForward(60_000);
    const stored = await scope.evaluate(async () => {
      const lists = [
        navigator.serviceWorker.getRegistrations(),
        caches.keys(),
        indexedDB.databases(),
      ];
      return [...(await Promise.all(lists)).flat(), ...Object.keys(localStorage)];
    });
    assert.deepEqual(stored, []);
  }
});

test("the playground can be installed, and its link has a card", async () => {
  const page = await site.playground(THREE_CHAIN);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const card = await page.locator('meta[property="og:image"]').getAttribute("content");
  const { icons } = JSON.parse(data);
  for (const { src, sizes } of [...icons, { src: card, sizes: "1200x630" }]) {
    const png = await readFile(join(SITE, src.slice(src.indexOf("images/"))));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
