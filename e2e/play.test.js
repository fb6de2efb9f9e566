import assert from "node:assert/strict";
import { test } from "node:test";
import { THREE_CHAIN, cellCenter, dragFinger, resultOf, waitForPosition } from "./support/board.js";
import {
  PHONE,
  assertInView,
  buttonNamed,
  currentAddress,
  toolInView,
  useSite,
} from "./support/browser.js";
import { useTab } from "./support/tab.js";

const site = useSite();
const openTool = useTab(site);

async function startGame(queue, options) {
  const page = await (options ? site.playground("", options) : openTool());
  await buttonNamed(page, "Clear").click();
  await buttonNamed(page, "Play").click();
  await page.getByText("128 pairs").click();
  await page.getByLabel("Pairs such as").fill(queue);
  await page.getByRole("application").focus();
  await page.evaluate(() => scrollTo(0, 0));
  return page;
}

async function pressAll(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("a game played by keys replays from its link", async () => {
  const page = await startGame("RG RG GR RG");
  await pressAll(
    page,
    "ArrowDown ArrowLeft ArrowDown ArrowRight x x Space ArrowRight ArrowRight Enter",
  );
  const played = await resultOf(page);
  assert.deepEqual(played.moves, ["3N", "2N", "4S", "5N"]);
  assert.deepEqual([played.chains, played.score, played.allClear], [1, 240, true]);
  await page.getByText("No pairs left").waitFor();

  const replay = await site.visit(await currentAddress(page));
  await waitForPosition(replay, "0 / 4");
  assert.deepEqual(await resultOf(replay), played);
  await buttonNamed(replay, "Play the chain").click();
  await waitForPosition(replay, "4 / 4");

  const widget = await site.visit(replay.url().replace("index.html", "embed.html"));
  await buttonNamed(widget, "Play the chain").click();
  await waitForPosition(widget, "4 / 4");
});

test("a game played by touch takes one gesture a move, and reopens from its link", async () => {
  const page = await startGame("RG BY PR", PHONE);
  const [left, middle, low] = await Promise.all(
    [
      [1, 6],
      [4, 6],
      [4, 3],
    ].map((at) => cellCenter(page, ...at)),
  );
  await page.touchscreen.tap(left.x, left.y);
  await dragFinger(page, middle, left);
  await dragFinger(page, middle, low);
  assert.deepEqual((await resultOf(page)).moves, ["1N", "43", "4S"]);
  const reopened = await site.visit(await currentAddress(page), PHONE);
  assert.deepEqual((await resultOf(reopened)).final.slice(-3), ["...P..", "G..R..", "R.YB.."]);
});

test("moves can be taken back, retried, and carried on after a reload", async () => {
  const page = await startGame("RG BY PR");
  await pressAll(page, "ArrowDown ArrowDown u");
  await currentAddress(page);
  await page.reload();
  await waitForPosition(page, "1 / 1");
  await buttonNamed(page, "Drop").click();
  assert.deepEqual((await resultOf(page)).moves, ["3N", "3N", null]);
  await buttonNamed(page, "Retry the same queue").click();
  const { moves, pairs } = await resultOf(page);
  assert.deepEqual([moves, pairs], [undefined, ["RG", "BY", "PR"]]);
});

test("on a phone the pad is under the board, and Forward undoes Back", async () => {
  const page = await startGame("RG BY PR", PHONE);
  await assertInView(page, ".board", ".rail", ".thumb-pad");
  for (const name of ["Move left", "Turn clockwise", "Drop", "Drop"]) {
    await buttonNamed(page, name).tap();
  }
  const played = ["23", "3N", null];
  assert.deepEqual((await resultOf(page)).moves, played);
  await buttonNamed(page, "Take back a move").dblclick();
  assert.equal((await resultOf(page)).moves, undefined);
  await buttonNamed(page, "Forward").dblclick();
  assert.deepEqual((await resultOf(page)).moves, played);
  assert.ok(await page.getByText("paste or copy the board").isHidden());
});

test("a game that was sent goes on to painting, where its trigger is found", async () => {
  const page = await site.playground(THREE_CHAIN, PHONE);
  const game = "https://ishikawapuyo.net/simu/ps.html?o01r02902ho_Aa";
  await toolInView(page).evaluate((element, link) => (element.link = link), game);
  await buttonNamed(page, "Paint this board, and find its trigger").tap();
  await page.getByText("3-chain with 1 more").waitFor();
  await buttonNamed(page, "Undo").tap();
  assert.equal((await resultOf(page)).moves.length, 1);
});

test("filling the death square ends the game", async () => {
  const page = await startGame("RG BY ".repeat(4));
  for (let move = 0; move < 7; move++) await page.keyboard.press("ArrowDown");
  await page.getByText("Game over").waitFor();
  assert.equal((await resultOf(page)).moves.filter(Boolean).length, 6);
});

test("a seed always deals the same queue, and a bad queue is refused", async () => {
  const page = await startGame("RG");
  const deal = async (seed) => {
    await page.getByLabel("eSports pattern").fill(seed);
    await page.getByLabel("eSports pattern").press("Enter");
    return (await resultOf(page)).pairs;
  };
  const first = await deal("7");
  assert.notDeepEqual(await deal("8"), first);
  assert.deepEqual(await deal("7"), first);
  await page.getByLabel("Pairs such as").fill("RG XY");
  await page.getByText("“XY” is neither a pair").waitFor();
  assert.deepEqual((await resultOf(page)).pairs, first);
});

test("a look at the Play tab leaves a painted board's link as it was", async () => {
  const page = await openTool("Chains", THREE_CHAIN);
  await buttonNamed(page, "Play").click();
  await page.getByText("128 pairs").waitFor();
  await waitForPosition(page, "0 / 0");
  await buttonNamed(page, "Paint").click();
  await buttonNamed(page, "Clear").waitFor();
  assert.ok(await buttonNamed(page, "Redo").isDisabled());
  assert.equal(await toolInView(page).evaluate((element) => element.link), THREE_CHAIN);
});

test("a pattern's number is its seed plus one, as players know it", async () => {
  const page = await startGame("RG");
  await page.getByLabel("eSports pattern").fill("1");
  await page.getByLabel("eSports pattern").press("Enter");
  await currentAddress(page);
  assert.equal(await page.evaluate(() => history.state.bookmark.place.seed), 0);
});
