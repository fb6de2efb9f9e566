// Notes on moves, as an author writes them and a reader steps through them; and diagrams.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chains, results, useBlog } from "./support/blog.js";
import { waitForPosition } from "./support/board.js";
import { PHONE, assertAccessible, buttonNamed, linkOf, useSite } from "./support/browser.js";
import { useTab } from "./support/tab.js";

const site = useSite();
const blog = useBlog(site);
const openTool = useTab(site);

/** Four moves with notes, cropped. It opens at the second, which has two variations. */
const ANNOTATED =
  "1c0Q8P1V1hHP8k0r0V7120011DNr300Ji1K54J069IJKc06C1Kb1r1ji19I55EJ0FE0KFGbi0Ai0y2i10i1D55Gi0yi0l2i100K850K89I403FCLDE06I5506FI0K850I54J0K81K069I50K8503819E0C1K5I0FEb3Gi18FLI0I54J0GFGb4Li1NGI978K01CJF0NFIBJb5Bi1MFF0K1CCbA123Uo5S0";
/** The same main line, bare. */
const BARE = "1c0Q8P1V1hHP8k0r00GalTk";
/** `GRY...`, `GGRY..`, `RRYY..`, which one green fires. */
const GTR = "1c9FS0GB08W0k0r01MhfiO";
/** `GRY...`, `RYB...` */
const STILL = "1c6FS0BL0k01xwnla";

const chain = (link) => `<popomino-chain link="${link}"></popomino-chain>`;

test("a reader steps through notes and a variation, and the widget keeps its height", async () => {
  const page = await blog.post(chain(ANNOTATED), PHONE);
  const widget = page.locator("popomino-chain");
  await page.getByText("<b>Keep</b> the third column").waitFor();
  const [{ height }, result] = [await widget.boundingBox(), await results(page)];
  await assertAccessible(page);
  const steps = [
    ["Upright also works.", "Upright also works."],
    ["Next", "Too tall."],
    ["Return to the main line", "Greens on top."],
    ["Back", "Reds first, flat."],
  ];
  for (const [name, note] of steps) {
    await buttonNamed(page, name).click();
    await page.locator(".note", { hasText: note }).waitFor();
    assert.equal((await widget.boundingBox()).height, height, name);
  }
  for (let move = 2; move <= 4; move++) await page.keyboard.press("ArrowRight");
  await page.getByText("Four reds pop.").waitFor();
  assert.equal(await buttonNamed(page, "Next").getAttribute("aria-disabled"), "true");
  assert.deepEqual(await results(page), result);
});

test("a still board has no player, and shows what one piece would do", async () => {
  const page = await blog.post(chain(STILL) + chain(GTR));
  assert.deepEqual(await chains(page), [0, 0]);
  assert.equal(await page.locator(".transport, .outcome").count(), 0);
  const painted = page.getByRole("img", { name: /Row 1: Red, Red, Yellow, Yellow\. Row 2/ });
  await buttonNamed(page, "3-chain with one green").click();
  await page.getByRole("img", { name: "An empty board" }).waitFor();
  await buttonNamed(page, "Reset").click();
  await painted.waitFor();
});

test("a note is in the link as it is typed, and is one step of Undo", async () => {
  const page = await openTool("Chains", BARE);
  await page.getByRole("button", { name: /^Move 2/ }).click();
  await page.getByLabel("Add a note to move 2").pressSequentially("x z u");
  const noted = await linkOf(page);
  await page.getByLabel("Open the link at this move").check();
  const friend = await site.playground(await linkOf(page));
  await waitForPosition(friend, "2 / 4");
  assert.equal(await friend.getByLabel("Add a note to move 2").inputValue(), "x z u");

  await page.getByRole("button", { name: /^Move 3/ }).click();
  assert.equal(await page.getByLabel("Add a note to move 3").inputValue(), "");
  await page.keyboard.press("Control+z");
  assert.equal(await linkOf(page), noted);
  await page.keyboard.press("Control+z");
  assert.equal(await linkOf(page), BARE);
});
