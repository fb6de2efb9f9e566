// The Share dialog. What it gives is pasted into a post, as a writer would.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { BOARD, chains, results, useBlog } from "./support/blog.js";
import { THREE_CHAIN, clipboardText } from "./support/board.js";
import { PHONE, assertAccessible, buttonNamed, toolInView, useSite } from "./support/browser.js";

const site = useSite();
const blog = useBlog(site);

const HOSTILE = `</pre><img src=x onerror="document.title='run'"> & [a](b) {{ x }} 連鎖`;
const COLORS = { R: "f2555a", G: "3fbf7f", B: "4c8df6", Y: "f7c33f" };

async function share(page, form = "Link") {
  await buttonNamed(page, "Share").click();
  const dialog = page.getByRole("dialog", { name: "Share" });
  await buttonNamed(dialog, form).click();
  return dialog;
}

async function copied(dialog, name) {
  await buttonNamed(dialog, name).click();
  await buttonNamed(dialog, "Copied").waitFor();
  return clipboardText(dialog.page());
}

async function downloaded(dialog, format) {
  await buttonNamed(dialog, format).click();
  const started = dialog.page().waitForEvent("download");
  await buttonNamed(dialog, "Download").click();
  return readFile(await (await started).path());
}

async function playgroundOf(rows) {
  const page = await site.playground();
  await toolInView(page).evaluate((tool, text) => ((tool.link = text), tool.ready), rows);
  return page;
}

/** What is left on screen when a GIF has played. */
function lastScreen(file) {
  const gif = new GifReader(file);
  const data = Buffer.alloc(gif.width * gif.height * 4);
  for (let frame = 0; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, data);
  return { width: gif.width, height: gif.height, data, frames: gif.numFrames() };
}

/** The bottom rows of a standard board in a picture of `scale` pixels to a unit. */
function rowsIn({ width, height, data }, scale, count) {
  const letterAt = (column, row) => {
    // Beside the middle of the cell, which has a mark.
    const x = Math.round(width / 2 + (column - 2.2) * 40 * scale);
    const y = Math.round(height - (16 + (row + 0.7) * 40) * scale);
    const color = data.toString("hex", 4 * (y * width + x), 4 * (y * width + x) + 3);
    return Object.keys(COLORS).find((letter) => COLORS[letter] === color) ?? ".";
  };
  const line = (row) => Array.from({ length: 6 }, (_, column) => letterAt(column, row)).join("");
  return Array.from({ length: count }, (_, row) => line(row)).reverse();
}

test("the link carries a caption as text, and the playground keeps it", async () => {
  const page = await site.playground(THREE_CHAIN);
  const dialog = await share(page);
  await dialog.getByText("will not work for your readers").waitFor();
  assert.equal(await copied(dialog, "Copy link"), `${site.server.url}index.html#${THREE_CHAIN}`);
  await dialog.getByLabel("Caption").fill(HOSTILE);
  await dialog.locator("popomino-chain").getByText(HOSTILE).waitFor();
  const link = await copied(dialog, "Copy link");
  await page.keyboard.press("Escape");
  await page.waitForURL(link);
  await (await site.visit(link)).getByText(HOSTILE).waitFor();
});

test("a caption that is too long is refused by its limit, and stays to be mended", async () => {
  const dialog = await share(await site.playground(THREE_CHAIN));
  await dialog.getByLabel("Caption").fill("あ".repeat(501));
  await dialog.getByText("the limit is 500").waitFor();
  assert.equal((await dialog.getByLabel("Caption").inputValue()).length, 501);
});

for (const tool of ["Chains", "Shapes", "Tiling"]) {
  test(`${tool}: the iframe fits, the script runs and the picture is drawn`, async () => {
    const page = await site.playground();
    await buttonNamed(page, tool).click();
    await page.locator("nav [aria-current=true]").getByText(tool).waitFor();
    const dialog = await share(page, "Iframe");
    await dialog.getByLabel("Caption").fill(HOSTILE);
    const iframe = await copied(dialog, "Copy HTML");
    await buttonNamed(dialog, "Script").click();
    const script = await copied(dialog, "Copy HTML");
    await buttonNamed(dialog, "Picture").click();
    const { data } = PNG.sync.read(await downloaded(dialog, "PNG"));
    assert.ok(Object.values(COLORS).some((color) => data.includes(`${color}ff`, "hex")));

    for (const options of [{}, PHONE]) {
      const post = await blog.post(iframe + script, { script: "", ...options });
      const frame = await (await post.locator("iframe").elementHandle()).contentFrame();
      await frame.getByText(HOSTILE).waitFor();
      assert.deepEqual(await results(frame), await results(post));
      const overflow = () => document.documentElement.scrollHeight - innerHeight;
      assert.equal(await frame.evaluate(overflow), 0);
      assert.equal(await post.locator("img").count(), 0);
    }
  });
}

test("a cropped board is as tall as its pieces, and reads without scripts", async () => {
  const dialog = await share(await site.playground(THREE_CHAIN), "Script");
  await dialog.getByLabel("Crop empty rows").check();
  const snippet = await copied(dialog, "Copy HTML");
  const feed = await blog.post(snippet, { script: "", javaScriptEnabled: false });
  assert.equal((await feed.locator("pre").textContent()).trim(), BOARD);
  assert.equal(await feed.getByRole("link").textContent(), "3-chain");
  const post = await blog.post(snippet, { script: "" });
  assert.deepEqual(await chains(post), [3]);
  const { width, height } = await post.locator("canvas").boundingBox();
  assert.equal(Math.round((height / width) * 6), 4);
});

test("the PNG shows the board, and the GIF plays its chain to the last board", async () => {
  const rows = ["G.....", "RG...Y", "RRG..B", "GRG.YB"];
  const dialog = await share(await playgroundOf(rows.join("\n")), "Picture");
  assert.deepEqual(rowsIn(PNG.sync.read(await downloaded(dialog, "PNG")), 2, 4), rows);
  const file = await downloaded(dialog, "Animated GIF");
  const screen = lastScreen(file);
  assert.deepEqual(rowsIn(screen, 1, 4), ["......", ".....Y", ".....B", "....YB"]);
  assert.ok(screen.frames > 4 && file.length < 60_000, `${screen.frames}, ${file.length}`);
});

test("a caption is text in the SVG and in the Markdown", async () => {
  const dialog = await share(await site.playground(THREE_CHAIN), "Picture");
  await dialog.getByLabel("Caption").fill(HOSTILE);
  const svg = String(await downloaded(dialog, "SVG"));
  const read = await dialog.evaluate((_, source) => {
    const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
    return [parsed.title, parsed.querySelector("img, parsererror")];
  }, svg);
  assert.deepEqual(read, [`3-chain: ${HOSTILE}`, null]);
  const shape = /^\[!\[(\\.|[^[\]<>\\])+\]\(popomino-\w+\.svg\)\]\(http:\S+#\w+\)$/;
  assert.match(await copied(dialog, "Copy Markdown"), shape);
});

test("on a phone the link and the file itself go to the share sheet", async () => {
  const page = await site.playground(THREE_CHAIN, PHONE);
  await page.evaluate(() => {
    window.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => void window.sent.push(url ?? files[0].type);
  });
  const dialog = await share(page);
  await buttonNamed(dialog, "Send to…").click();
  await buttonNamed(dialog, "Picture").click();
  await buttonNamed(dialog, "Send to…").click();
  assert.deepEqual(await page.evaluate(() => window.sent), [page.url(), "image/png"]);
});

test("another site's link says what it leaves out, and opens here again", async () => {
  const dialog = await share(await site.playground(THREE_CHAIN), "Other sites");
  await dialog.getByLabel("Caption").fill("Stairs");
  await dialog.getByLabel("Site").selectOption("puyop");
  await dialog
    .getByRole("alert")
    .getByText(/caption/)
    .waitFor();
  const link = await copied(dialog, "Copy link");
  assert.match(link, /puyop\.com/);
  const post = await blog.post(`<popomino-chain link="${link}"></popomino-chain>`);
  assert.deepEqual(await chains(post), [3]);
});

for (const [colorScheme, device] of [
  ["light", {}],
  ["dark", PHONE],
]) {
  test(`every form is accessible, ${colorScheme}`, async () => {
    const page = await site.playground(THREE_CHAIN, { colorScheme, ...device });
    const dialog = await share(page);
    for (const form of ["Link", "Iframe", "Script", "Picture", "Other sites"]) {
      await buttonNamed(dialog, form).click();
      await dialog.locator(".preview :is(canvas, img)").first().waitFor();
      await assertAccessible(page);
    }
  });
}
