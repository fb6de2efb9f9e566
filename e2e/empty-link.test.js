// An element whose link was lost, as by a blog's filter or a template with nothing to put in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARD, results, useBlog } from "./support/blog.js";
import { useSite } from "./support/browser.js";

const site = useSite();
const blog = useBlog(site);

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

test("a frame's refusal cannot be closed, as nothing would be left", async () => {
  const frame = await site.visit("embed.html#1c69008GP3df");
  await frame.getByRole("alert").getByText("damaged").waitFor();
  assert.equal(await frame.getByRole("button", { name: "Close" }).count(), 0);
});
