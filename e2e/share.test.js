// The Share dialog. What it gives is pasted into a post, as a writer would.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { clipboardText, downloaded, press, pressKeys } from "./support/actions.js";
import { BOARD, chains, documentedPolicy, results, useBlog } from "./support/blog.js";
import { THREE_CHAIN } from "./support/board.js";
import { PHONE, buttonNamed, currentAddress, openDialog, useSite } from "./support/browser.js";
import { alertSaying, assertAccessibleInBothThemes, becomes } from "./support/checks.js";
import { PENTOMINOES } from "./support/shapes.js";
import { useTab } from "./support/tab.js";
import { PUZZLE as TILING_PUZZLE } from "./support/tiling.js";

const site = useSite();
const blog = useBlog(site);
const openTool = useTab(site);

const HOSTILE = `</pre><img src=x onerror="document.title='run'"> & [a](b) {{ x }} 連鎖`;
const FIVE_CHAIN_GOAL = "1cBE04E43MAXapW0Q3OD1G5001501yjRZt";
const COLORS = { R: "f2555a", G: "3fbf7f", B: "4c8df6", Y: "f7c33f" };

async function share(page, form) {
  const dialog = await openDialog(page, "Share");
  if (form) await press(dialog, form);
  return dialog;
}

async function copied(dialog, name) {
  await press(dialog, name);
  await buttonNamed(dialog, "Copied").waitFor();
  return clipboardText(dialog.page());
}

/** The same without the clipboard, whose button takes a while to be ready again. */
async function snippetIn(dialog) {
  await dialog.page().waitForFunction(() => document.querySelector(".snippet").value);
  return dialog.locator(".snippet").inputValue();
}

function picture(dialog, format) {
  return downloaded(dialog.page(), () => press(dialog, format, "Download"));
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
  const page = await openTool("Chains", THREE_CHAIN);
  const dialog = await share(page);
  await dialog.getByText("will not work for your readers").waitFor();
  assert.equal(await snippetIn(dialog), `${site.server.url}index.html#${THREE_CHAIN}`);
  await dialog.getByLabel("Caption").fill(HOSTILE);
  await dialog.locator("popomino-chain").getByText(HOSTILE).waitFor();
  const link = await copied(dialog, "Copy link");
  await page.keyboard.press("Escape");
  await page.waitForURL(link);
  await openTool();
  await openTool("Chains", link);
  await page.getByText(HOSTILE).waitFor();
});

test("a caption that is too long is refused by its limit, and stays to be mended", async () => {
  const dialog = await share(await site.playground(THREE_CHAIN));
  await dialog.getByLabel("Caption").fill("あ".repeat(501));
  await dialog.getByText("the limit is 500").waitFor();
  assert.equal((await dialog.getByLabel("Caption").inputValue()).length, 501);
});

/** How far each frame of the post scrolls down, and how far the post scrolls sideways. */
async function overflows(post) {
  const down = () => document.documentElement.scrollHeight - innerHeight;
  const sideways = () => document.documentElement.scrollWidth - innerWidth;
  return [await post.frames()[1].evaluate(down), await post.evaluate(sideways)];
}

for (const [tool, link, leavesRoom] of [
  ["Chains", THREE_CHAIN, true],
  ["Shapes", "", false],
  ["Tiling", TILING_PUZZLE, true],
]) {
  test(`${tool}: under the dialog's policy the iframe fits and the script runs`, async () => {
    const dialog = await share(await openTool(tool, link), "Script");
    await dialog.getByLabel("Caption").fill(HOSTILE);
    const script = await snippetIn(dialog);
    const scriptPolicy = await dialog.locator(".policy pre").textContent();
    await press(dialog, "Iframe");
    const iframe = await snippetIn(dialog);
    const framePolicy = await dialog.locator(".policy pre").textContent();
    assert.equal(await dialog.getByText("this frame scrolls").count(), leavesRoom ? 0 : 1);

    const policies = [framePolicy, scriptPolicy.replaceAll("\n", " ")];
    const documented = ["### For an iframe", "### For the script"].map((heading) =>
      documentedPolicy("embedding.md", heading, site.server.url),
    );
    assert.deepEqual(policies, documented);
    const headers = { "Content-Security-Policy": `default-src 'none'; ${policies.join("; ")}` };
    const post = await blog.post(iframe + script, { script: "", headers });
    const frame = await (await post.locator("iframe").elementHandle()).contentFrame();
    await frame.getByText(HOSTILE).waitFor();
    assert.deepEqual(await results(frame), await results(post));
    assert.equal(await post.locator("img").count(), 0);

    const assertFits = async () => {
      for (const width of [320, 360, 496]) {
        await post.setViewportSize({ width, height: 760 });
        await frame.waitForFunction((outer) => innerWidth === outer - 16, width);
        await becomes(() => overflows(post), [0, 0]);
      }
    };
    await assertFits();
    if (!leavesRoom) return;
    await press(frame, "Try it yourself");
    await buttonNamed(frame, "Reset").waitFor();
    await assertFits();
  });
}

test("on a desktop, a list's frame is centred, and no taller than the list", async () => {
  const dialog = await share(await openTool("Shapes"), "Iframe");
  const iframe = await snippetIn(dialog);
  const [, code] = iframe.match(/embed\.html#(\w+)/);
  const widget = `<popomino-shapes link="${code}" style="width: 480px"></popomino-shapes>`;
  const post = await blog.post(iframe + widget);
  await post.setViewportSize({ width: 1000, height: 760 });
  await results(post);
  const heightOf = async (selector) => (await post.locator(selector).boundingBox()).height;
  const spare = (await heightOf("iframe")) - (await heightOf("popomino-shapes"));
  assert.ok(spare >= 0 && spare <= 16, `${spare} px to spare`);
  assert.equal((await post.locator("iframe").boundingBox()).x, (1000 - 480) / 2);
});

for (const tool of ["Shapes", "Tiling"]) {
  test(`${tool}: the picture is drawn`, async () => {
    const link = tool === "Tiling" ? TILING_PUZZLE : "";
    const dialog = await share(await openTool(tool, link), "Picture");
    const { data } = PNG.sync.read(await picture(dialog, "PNG"));
    assert.ok(Object.values(COLORS).some((color) => data.includes(`${color}ff`, "hex")));
  });
}

test("Share says when the line in view is not the one that readers see first", async () => {
  const page = await site.playground(THREE_CHAIN);
  await press(page, "Play");
  await pressKeys(page, "ArrowDown ArrowDown u u ArrowLeft ArrowDown");
  await press(page, "Share");
  await page.getByText("You are in a variation").waitFor();
});

test("a puzzle is shared under its goal, from the editor too", async () => {
  const page = await site.playground(FIVE_CHAIN_GOAL);
  await press(page, "Edit this puzzle");
  const dialog = await share(page, "Picture");
  await dialog.getByRole("img", { name: "Make a chain of 5 or more" }).waitFor();
  await press(dialog, "Script");
  assert.match(await snippetIn(dialog), /^goal: chain at_least 5$/m);
});

test("a translated picture of one shape is headed by that shape, and not by its list", async () => {
  const page = await site.playground(PENTOMINOES, { locale: "ja-JP" });
  await page.getByRole("option", { name: /^1:/ }).click();
  await press(page, "共有", "画像");
  await page.getByRole("img", { name: "ペントミノ I5" }).waitFor();
});

test("a cropped board is as tall as its pieces, and reads without scripts", async () => {
  const dialog = await share(await site.playground(THREE_CHAIN), "Script");
  await dialog.getByLabel("Crop empty rows").check();
  const snippet = await copied(dialog, "Copy HTML");
  const feed = await blog.post(snippet, { script: "", javaScriptEnabled: false });
  assert.equal((await feed.locator("pre").textContent()).trim(), `crop: yes\n${BOARD}`);
  const post = await blog.post(snippet, { script: "" });
  assert.deepEqual(await chains(post), [3]);
  const { width, height } = await post.locator("canvas").boundingBox();
  assert.equal(Math.round((height / width) * 6), 4);
});

test("the PNG shows the board, and the GIF plays its chain to the last board", async () => {
  const rows = ["G.....", "RG...Y", "RRG..B", "GRG.YB"];
  const dialog = await share(await openTool("Chains", rows.join("\n")), "Picture");
  assert.deepEqual(rowsIn(PNG.sync.read(await picture(dialog, "PNG")), 2, 4), rows);
  const file = await picture(dialog, "Animated GIF");
  const screen = lastScreen(file);
  assert.deepEqual(rowsIn(screen, 1, 4), ["......", ".....Y", ".....B", "....YB"]);
  assert.ok(screen.frames > 4 && file.length < 60_000, `${screen.frames}, ${file.length}`);
});

test("a caption is text in the SVG and in the Markdown", async () => {
  const dialog = await share(await site.playground(THREE_CHAIN), "Picture");
  await dialog.getByLabel("Caption").fill(HOSTILE);
  const svg = String(await picture(dialog, "SVG"));
  const read = await dialog.evaluate((_, source) => {
    const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
    return [parsed.title, parsed.querySelector("img, parsererror")];
  }, svg);
  assert.deepEqual(read, [`3-chain: ${HOSTILE}`, null]);
  const shape = /^\[!\[(\\.|[^[\]<>\\])+\]\(popomino-\w+\.svg\)\]\(http:\S+#\w+\)$/;
  assert.match(await copied(dialog, "Copy Markdown"), shape);
});

test("where there is a share sheet, the link and the file itself go to it", async () => {
  const page = await site.playground(THREE_CHAIN);
  await page.evaluate(() => {
    window.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => void window.sent.push(url ?? files[0].type);
  });
  const dialog = await share(page);
  await press(dialog, "Send to…", "Picture", "Send to…");
  const sent = await page.evaluate(() => window.sent);
  assert.deepEqual(sent, [await currentAddress(page), "image/gif"]);
});

test("another site's link says what it leaves out, and opens here again", async () => {
  const dialog = await share(await site.playground(THREE_CHAIN), "Other sites");
  await dialog.getByLabel("Caption").fill("Stairs");
  await dialog.getByLabel("Site").selectOption("puyop");
  await alertSaying(dialog, /caption/).waitFor();
  const link = await copied(dialog, "Copy link");
  assert.match(link, /puyop\.com/);
  const post = await blog.post(`<popomino-chain link="${link}"></popomino-chain>`);
  assert.deepEqual(await chains(post), [3]);
});

test("every form is accessible, in either theme, and fits a phone", async () => {
  const page = await site.playground(THREE_CHAIN);
  await page.setViewportSize(PHONE.viewport);
  const dialog = await share(page);
  for (const form of ["Link", "Iframe", "Script", "Picture", "Other sites"]) {
    await press(dialog, form);
    await snippetIn(dialog);
    await dialog.locator(".preview :is(canvas, img)").first().waitFor();
    await assertAccessibleInBothThemes(page);
    assert.equal(await dialog.evaluate((it) => it.scrollWidth - it.clientWidth), 0);
  }
});
