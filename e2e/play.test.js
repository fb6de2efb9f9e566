import assert from "node:assert/strict";
import { test } from "node:test";
import { press, pressKeys } from "./support/actions.js";
import {
  THREE_CHAIN,
  assertStayPut,
  cellCenter,
  dragFinger,
  movesListed,
  resultOf,
  showChain,
  tapCell,
  waitForPosition,
} from "./support/board.js";
import {
  PHONE,
  assertInView,
  buttonNamed,
  currentAddress,
  linkOf,
  toolInView,
  useSite,
} from "./support/browser.js";
import { alertSaying } from "./support/checks.js";

const site = useSite();

async function startGame(queue, options) {
  const page = await site.playground("", options);
  await press(page, "Clear", "Play");
  await page.getByText("128 pairs").click();
  await page.getByLabel("Pairs such as").fill(queue);
  await page.getByRole("application").focus();
  await page.evaluate(() => scrollTo(0, 0));
  return page;
}

test("a game played by keys replays from its link", async () => {
  const page = await startGame("RG RG GR RG");
  await pressKeys(page, "ArrowDown ArrowLeft ArrowDown");
  await pressKeys(page, "ArrowRight x x Space ArrowRight ArrowRight Enter");
  const played = await resultOf(page);
  assert.deepEqual(played.moves, ["3N", "2N", "4S", "5N"]);
  assert.deepEqual([played.chains, played.score, played.allClear], [1, 240, true]);
  await page.getByText("No pairs left").waitFor();

  const replay = await site.visit(await currentAddress(page));
  await waitForPosition(replay, "0 / 4");
  assert.deepEqual(await resultOf(replay), played);
  await press(replay, "Replay");
  await waitForPosition(replay, "4 / 4");

  const widget = await site.visit(replay.url().replace("index.html", "embed.html"));
  await press(widget, "Play the chain");
  await waitForPosition(widget, "4 / 4");
});

test("a game played by touch takes one gesture a move, and reopens from its link", async () => {
  const page = await startGame("RG BY PR", PHONE);
  const middle = await cellCenter(page, 4, 6);
  await tapCell(page, 1, 6);
  await dragFinger(page, middle, await cellCenter(page, 1, 6));
  await dragFinger(page, middle, await cellCenter(page, 4, 3));
  assert.deepEqual((await resultOf(page)).moves, ["1N", "43", "4S"]);
  const reopened = await site.visit(await currentAddress(page), PHONE);
  assert.deepEqual((await resultOf(reopened)).final.slice(-3), ["...P..", "G..R..", "R.YB.."]);
});

test("a game is carried on after a reload from the move in view, and can be retried", async () => {
  const page = await startGame("RG BY PR");
  await pressKeys(page, "ArrowDown ArrowDown u");
  await currentAddress(page);
  await page.reload();
  await waitForPosition(page, "1 / 2");
  await pressKeys(page, "l ArrowDown");
  assert.deepEqual((await resultOf(page)).moves, ["3N", "3N", "3N"]);
  await page.getByText("Edit the game").click();
  await press(page, "Retry the same queue");
  const { moves, pairs } = await resultOf(page);
  assert.deepEqual([moves, pairs], [undefined, ["RG", "BY", "PR"]]);
});

test("on a phone the pad is under the board, and Back and Forward only move through the game", async () => {
  const page = await startGame("RG BY PR", PHONE);
  await assertInView(page, ".board", ".rail", ".thumb-pad");
  for (const name of ["Move left", "Turn clockwise", "Drop", "Drop"]) {
    await buttonNamed(page, name).tap();
  }
  const played = ["23", "3N", null];
  assert.deepEqual((await resultOf(page)).moves, played);
  await buttonNamed(page, "Back").dblclick();
  await waitForPosition(page, "0 / 2");
  assert.deepEqual((await resultOf(page)).moves, played);
  await buttonNamed(page, "Forward").dblclick();
  await waitForPosition(page, "2 / 2");
  assert.deepEqual((await resultOf(page)).moves, played);
  assert.ok(await page.getByText("paste or copy the board").isHidden());
});

test("a game that was sent goes on to painting, where its trigger is found", async () => {
  const page = await site.playground(THREE_CHAIN, PHONE);
  const game = "https://ishikawapuyo.net/simu/ps.html?o01r02902ho_Aa";
  await toolInView(page).evaluate((element, link) => (element.link = link), game);
  await page.getByText("Edit the game").tap();
  await buttonNamed(page, "Paint this board, and find its trigger").tap();
  await page.getByText("3-chain with 1 more").waitFor();
  await buttonNamed(page.getByRole("group", { name: "Palette" }), "Undo").tap();
  assert.equal((await resultOf(page)).moves.length, 1);
});

test("filling the death square ends the game", async () => {
  const page = await startGame("RG BY ".repeat(4));
  await pressKeys(page, "ArrowDown ".repeat(7));
  await page.getByText("Game over").waitFor();
  assert.equal((await resultOf(page)).moves.filter(Boolean).length, 6);
});

test("a pattern always deals the same queue, and a bad queue is refused", async () => {
  const page = await startGame("RG");
  const deal = async (seed) => {
    await page.getByLabel("eSports pattern").fill(seed);
    await page.getByLabel("eSports pattern").press("Enter");
    return (await resultOf(page)).pairs;
  };
  const first = await deal("7");
  assert.notDeepEqual(await deal("8"), first);
  assert.deepEqual(await deal("7"), first);
  await currentAddress(page);
  const seed = await page.evaluate(() => history.state.bookmark.place.seed);
  assert.equal(seed, 6, "players number the patterns from 1");
  await page.getByLabel("Pairs such as").fill("RG XY");
  await page.getByText("“XY” is neither a pair").waitFor();
  assert.deepEqual((await resultOf(page)).pairs, first);
});

/** The header's: three tools, Examples, Help, Share and the menu. */
const HEADER_CONTROLS = 7;
/** Its last move fires a chain. */
const FEW_MOVES = `queue: RG RG GR RG ${"BY ".repeat(8)}\nmoves: 3N 2N 4S 5N\nat: 4`;

test("at 1280 × 800 a game fits the screen, with at most 25 controls beside its moves", async () => {
  const page = await site.playground("", { viewport: { width: 1280, height: 800 } });
  await showChain(page, FEW_MOVES);
  await page.getByText("Steps of the chain").waitFor();
  const controls = await toolInView(page)
    .locator(":is(button, a, input, select, textarea, summary, [tabindex]):visible")
    .evaluateAll((all) =>
      all.map((it) => (it.querySelector(".place") ?? it).ariaLabel ?? it.textContent),
    );
  const besideMoves = controls.filter((name) => !/^Move \d/.test(name));
  assert.ok(besideMoves.length + HEADER_CONTROLS <= 25, besideMoves.join());
  assert.deepEqual(
    besideMoves.filter((name) => /back|undo|retry|position/i.test(name)),
    ["Back"],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 800);

  await page.getByText("Steps of the chain").click();
  await press(page, "Show step 1");
  await page.getByText("Bonus of step 1").waitFor();
  const shapes = page.getByRole("button", { name: /tetromino/ });
  await shapes.first().waitFor();
});

for (const locale of ["en-US", "ja-JP", "ko-KR", "zh-CN"]) {
  test(`on a phone in ${locale}, all of a game's buttons are in view, and stay put`, async () => {
    const page = await site.playground("", { ...PHONE, locale });
    await showChain(page, `queue: ${"RG BY ".repeat(4)}`);
    await assertInView(page, ".top", ".board", ".rail", ".thumb-pad");
    const buttons = await page.locator(":is(.top, .rail, .thumb-pad) button").all();
    await assertStayPut(buttons, async () => {
      await pressKeys(page, "ArrowDown ".repeat(6));
      await page.locator(".toast:not(:empty)").waitFor();
    });
  });
}

test("the tabs stay put from mode to mode", async () => {
  const page = await site.playground(THREE_CHAIN);
  const tabs = page.getByRole("group", { name: "Mode" });
  for (const [name, sign] of [
    ["Play", "New game"],
    ["Practice", "Reading"],
    ["Set a puzzle", "Clear"],
  ]) {
    await assertStayPut([tabs], async () => {
      await press(page, name);
      await buttonNamed(page, sign).waitFor();
    });
  }
});

test("a different move mends a slip, and otherwise starts a variation", async () => {
  const page = await startGame("RG BY PR");
  await pressKeys(page, "ArrowDown u ArrowLeft ArrowDown");
  assert.deepEqual([await movesListed(page), (await resultOf(page)).moves[0]], [1, "2N"]);
  await pressKeys(page, "ArrowDown u u ArrowRight ArrowDown");
  assert.deepEqual([await movesListed(page), (await resultOf(page)).moves[0]], [3, "2N"]);
});

test("whatever removes moves says so, and offers Undo", async () => {
  const page = await site.playground();
  await showChain(page, FEW_MOVES);
  const game = await linkOf(page);
  await page.getByText("Edit the game").click();
  for (const remove of [
    () => press(page, "New game"),
    () => buttonNamed(page, "New game").dblclick(),
    () => page.getByRole("application").press("n"),
    () => press(page, "Retry the same queue"),
    () => press(page, "Delete from here"),
    () => page.getByRole("combobox", { name: "Colours" }).selectOption("5"),
    async () => {
      await page.getByLabel("Pairs such as").selectText();
      await page.keyboard.type("PP YY");
    },
    () => press(page, "Paint this board, and find its trigger"),
  ]) {
    await remove();
    await press(alertSaying(page, "Moves removed"), "Undo");
    assert.equal(await linkOf(page), game, String(remove));
  }
});

test("the keys work by their place under a Korean layout", async () => {
  const page = await startGame("RG BY");
  const keyDown = (key, code) =>
    page.getByRole("application").dispatchEvent("keydown", { key, code });
  await keyDown("ㅌ", "KeyX");
  await keyDown("Process", "KeyX");
  await page.keyboard.press("ArrowDown");
  assert.equal((await resultOf(page)).moves[0], "3S");
  await keyDown("ㅕ", "KeyU");
  await waitForPosition(page, "0 / 1");
  await keyDown("ㅜ", "KeyN");
  assert.equal((await resultOf(page)).pairs.length, 128);
});
