import assert from "node:assert/strict";
import { test } from "node:test";
import {
  THREE_CHAIN,
  assertStayPut,
  cellCenter,
  dragFinger,
  resultOf,
  showChain,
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
  await buttonNamed(replay, "Replay").click();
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

test("a game is carried on after a reload from the move in view, and can be retried", async () => {
  const page = await startGame("RG BY PR");
  await pressAll(page, "ArrowDown ArrowDown u");
  await currentAddress(page);
  await page.reload();
  await waitForPosition(page, "1 / 2");
  await pressAll(page, "l ArrowDown");
  assert.deepEqual((await resultOf(page)).moves, ["3N", "3N", "3N"]);
  await page.getByText("Edit the game").click();
  await buttonNamed(page, "Retry the same queue").click();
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
  await page.getByText("Your moves will be listed here.").waitFor();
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
  await buttonNamed(page, "Show step 1").click();
  await page.getByText("Bonus of step 1").waitFor();
  await page
    .getByRole("button", { name: /tetromino/ })
    .first()
    .waitFor();
});

for (const locale of ["en-US", "ja-JP", "ko-KR", "zh-CN"]) {
  test(`on a phone in ${locale}, all of a game's buttons are in view, and stay put`, async () => {
    const page = await site.playground("", { ...PHONE, locale });
    await showChain(page, `queue: ${"RG BY ".repeat(4)}`);
    await assertInView(page, ".top", ".board", ".rail", ".thumb-pad");
    const buttons = await page.locator(":is(.top, .rail, .thumb-pad) button").all();
    await assertStayPut(buttons, async () => {
      await pressAll(page, "ArrowDown ".repeat(6).trim());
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
      await buttonNamed(page, name).click();
      await buttonNamed(page, sign).waitFor();
    });
  }
});

test("a different move mends a slip, and otherwise starts a variation", async () => {
  const page = await startGame("RG BY PR");
  const listed = () => page.getByRole("button", { name: /^Move \d/ }).count();
  await pressAll(page, "ArrowDown u ArrowLeft ArrowDown");
  assert.deepEqual([await listed(), (await resultOf(page)).moves[0]], [1, "2N"]);
  await pressAll(page, "ArrowDown u u ArrowRight ArrowDown");
  assert.deepEqual([await listed(), (await resultOf(page)).moves[0]], [3, "2N"]);
});

test("whatever removes moves says so, and offers Undo", async () => {
  const page = await openTool("Chains", FEW_MOVES);
  const game = await linkOf(page);
  await page.getByText("Edit the game").click();
  for (const remove of [
    () => buttonNamed(page, "New game").click(),
    () => buttonNamed(page, "New game").dblclick(),
    () => page.getByRole("application").press("n"),
    () => buttonNamed(page, "Retry the same queue").click(),
    () => buttonNamed(page, "Delete from here").click(),
    () => page.getByRole("combobox", { name: "Colours" }).selectOption("5"),
    async () => {
      await page.getByLabel("Pairs such as").selectText();
      await page.keyboard.type("PP YY");
    },
    () => buttonNamed(page, "Paint this board, and find its trigger").click(),
  ]) {
    await remove();
    const notice = page.getByRole("alert").filter({ hasText: "Moves removed" });
    await buttonNamed(notice, "Undo").click();
    assert.equal(await linkOf(page), game, String(remove));
  }
});

test("the keys work by their place under a Korean layout", async () => {
  const page = await startGame("RG BY");
  const press = (key, code) =>
    page.getByRole("application").dispatchEvent("keydown", { key, code });
  await press("ㅌ", "KeyX");
  await press("Process", "KeyX");
  await page.keyboard.press("ArrowDown");
  assert.equal((await resultOf(page)).moves[0], "3S");
  await press("ㅕ", "KeyU");
  await waitForPosition(page, "0 / 1");
  await press("ㅜ", "KeyN");
  assert.equal((await resultOf(page)).pairs.length, 128);
});
