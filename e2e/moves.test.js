// The move list, and the variations in it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellCenter, resultOf, waitForPosition } from "./support/board.js";
import {
  assertAccessible,
  buttonNamed,
  currentAddress,
  linkOf,
  useSite,
} from "./support/browser.js";
import { useTab } from "./support/tab.js";

const site = useSite();
const openTool = useTab(site);

/** Columns 1 2 3, with the variations 1 4 5 and 6. */
const BRANCHED = "1c0Q6Q0c4P8V712CG01K3AOYCN";

const move = (page, number, column) =>
  page.getByRole("button", { name: new RegExp(`^Move ${number}: .* column ${column}$`) });
const mainLine = async (page) => (await resultOf(page)).moves.join(" ");
const listed = (page) => page.getByRole("button", { name: /^Move \d/ }).count();

test("a tap on a friend's game starts a variation, which travels in the link", async () => {
  const page = await openTool("Chains", BRANCHED);
  await waitForPosition(page, "0 / 3");
  const { x, y } = await cellCenter(page, 3, 9);
  await page.mouse.click(x, y);
  assert.equal(await move(page, 1, 3).getAttribute("aria-current"), "true");
  await assertAccessible(page);

  const friend = await site.visit(await currentAddress(page));
  await move(friend, 1, 3).waitFor();
  assert.equal(await listed(friend), 7);
  assert.equal(await mainLine(friend), "1N 2N 3N");
});

test("pressing a move goes there, and changes nothing", async () => {
  const page = await openTool("Chains", BRANCHED);
  await move(page, 2, 4).click();
  await waitForPosition(page, "2 / 3");
  await buttonNamed(page, "Start").click();
  await waitForPosition(page, "0 / 3");
  assert.equal(await linkOf(page), BRANCHED);
});

test("a variation is promoted or deleted, each in one step of Undo", async () => {
  const page = await openTool("Chains", BRANCHED);
  await move(page, 2, 4).click();
  await page.getByText("Edit the game").click();
  await buttonNamed(page, "Make main line").click();
  assert.equal(await mainLine(page), "1N 4N 5N");
  assert.equal(await listed(page), 6);

  await buttonNamed(page, "Delete from here").dblclick();
  assert.equal(await mainLine(page), "1N 2N 3N");
  assert.equal(await listed(page), 4);

  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  assert.equal(await linkOf(page), BRANCHED);
});
