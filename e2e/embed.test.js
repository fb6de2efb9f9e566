// The page that an iframe shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { press } from "./support/actions.js";
import { chains, paintOneCell, results, useBlog } from "./support/blog.js";
import { THREE_CHAIN } from "./support/board.js";
import { PHONE, openDialog, useSite } from "./support/browser.js";
import { assertAccessibleInBothThemes, assertFitsWidth } from "./support/checks.js";
import { call } from "./support/functions.js";
import { manualPage } from "./support/server.js";

const site = useSite();
const blog = useBlog(site);

async function framed(query, attributes = "") {
  const source = `${site.server.url}embed.html${query}`;
  const markup = `<iframe title="A board" src="${source}" width="480" height="640" ${attributes}>`;
  const page = await blog.post(`${markup}</iframe>`, { script: "" });
  return [page.frames()[1], page];
}

test("a frame works in a sandbox with no origin, workers or not", async () => {
  const [frame] = await framed(`#${THREE_CHAIN}`, `sandbox="allow-scripts"`);
  assert.deepEqual(await chains(frame), [3]);
  await paintOneCell(frame);
  assert.equal(await call(frame, "count", 12, { kind: "free" }), 63_600n);
});

test("a frame takes a theme and a language, follows its address, and says when it is damaged", async () => {
  const [frame] = await framed(`?theme=dark&lang=ja#${THREE_CHAIN}`);
  await frame.locator("[data-theme=dark]").getByText("3連鎖", { exact: true }).waitFor();
  await frame.evaluate(() => (location.hash = location.hash.slice(0, -1)));
  await frame.getByRole("alert").getByText("リンク").waitFor();
});

test("a frame opens a playground that can save and download, from the documented sandbox", async () => {
  const [sandbox] = manualPage("embedding.md").match(/sandbox="[^"]+"/);
  const [frame, post] = await framed(`#${THREE_CHAIN}`, sandbox);
  const opened = post.context().waitForEvent("page");
  await frame.getByRole("link", { name: "Open in Popomino" }).click();
  const page = await opened;
  await page.setViewportSize({ width: 1280, height: 820 });
  await page.getByRole("application").waitFor();
  await press(await openDialog(page, "Saved"), "Save");
  const download = page.waitForEvent("download");
  await press(page, "Export all");
  assert.equal((await download).suggestedFilename(), "popomino-saved.json");
  await page.close();
});

test("a frame says so when its link is cut off, and shows no board", async () => {
  for (const query of ["", "?theme=dark#"]) {
    const [frame] = await framed(query);
    await frame.getByRole("alert").getByText("link is missing").waitFor();
    assert.equal(await frame.locator("popomino-chain").count(), 0);
  }
});

test("a frame's refusal cannot be closed, as nothing would be left", async () => {
  const frame = await site.visit("embed.html#1c69008GP3df");
  await frame.getByRole("alert").getByText("damaged").waitFor();
  assert.equal(await frame.getByRole("button", { name: "Close" }).count(), 0);
});

test("a frame is dark to its corners in the dark theme", async () => {
  const [frame, post] = await framed(`?theme=dark#${THREE_CHAIN}`, `frameborder="0"`);
  await chains(frame);
  const { data } = PNG.sync.read(await post.locator("iframe").screenshot());
  const secondRow = 480 * 4;
  assert.equal(data.toString("hex", secondRow, secondRow + 3), "14161f");
});

test("a frame and the example post are accessible, in either theme", async () => {
  const page = await site.visit(`embed.html#${THREE_CHAIN}`, { viewport: PHONE.viewport });
  await chains(page);
  await assertAccessibleInBothThemes(page);
  await page.goto(`${site.server.url}example.html`);
  // A lesson's pages come after its own element.
  await page.locator("popomino-lesson canvas").first().waitFor();
  const shown = await results(page);
  assert.ok(shown.length >= 5 && shown.every((result) => typeof result === "object"));
  await assertFitsWidth(page);
  await assertAccessibleInBothThemes(page);
});
