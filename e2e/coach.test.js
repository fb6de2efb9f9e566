import assert from "node:assert/strict";
import { test } from "node:test";
import { press, pressKeys } from "./support/actions.js";
import { CHAIN_PUZZLE, resultOf } from "./support/board.js";
import {
  PHONE,
  assertAccessible,
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
  useSite,
} from "./support/browser.js";
import { loadedFiles } from "./support/checks.js";
import { call } from "./support/functions.js";
import { holdWorkers } from "./support/tab.js";

const site = useSite();

/** Stairs that a red on the first column sets off in five steps, with RR GB YB RG BY to come. */
const STAIRS = "1cCHU09PE9PE9PpQ507H1D4ScNqS";
const FIRED_EARLY = "1cCHU09PE9PE9PpQ6P07H1D0kikIX";
/** An empty board, with RR RG GG GR RG BY YB RR GG BY to come. */
const OPENING = "1c0QA01651DH06D4LF0xq";

const coachCard = (page) => page.getByRole("region", { name: "Coach" });
const headline = (page, text) => page.locator(".headline", { hasText: text });
const movesOf = async (page) => (await resultOf(page)).moves.filter(Boolean);
const finalAdvice = (page) => page.locator('.suggestions[aria-busy="false"] button');

test("a bad move is found by the review, and the coach's line is kept", async () => {
  const page = await site.playground(STAIRS);
  await headline(page, "5-chain in reach").waitFor();
  await page.getByRole("application").focus();
  await pressKeys(page, "ArrowLeft ArrowLeft ArrowDown");
  const played = await linkOf(page);

  await press(page, "Review the game");
  await page.getByText("No move lost much.").waitFor();
  await page.getByLabel("Target").selectOption("8-chain");
  await page.getByText("The chain was fired early.").waitFor();
  assert.equal(await page.locator(".moves .mistake").count(), 1);
  assert.equal(await linkOf(page), played);
  await assertAccessible(page);

  await page.getByRole("button", { name: /^Show the coach's move: Column/ }).click();
  await headline(page, "5-chain in reach").waitFor();
  assert.equal(await linkOf(page), played);

  await press(page, "Keep the coach's line");
  await buttonNamed(page, "Kept as a variation").waitFor();
  const variation = page.getByRole("group", { name: "Variation" });
  await variation
    .getByText("The coach's line. In the game as played: The chain was fired early.")
    .waitFor();
  assert.deepEqual(await movesOf(page), ["1N"]);

  await page.keyboard.press("Control+z");
  await buttonNamed(page, "Keep the coach's line").waitFor();
  assert.equal(await linkOf(page), played);
  await press(page, "New game");
  await page.getByRole("region", { name: "Review" }).waitFor({ state: "hidden" });
});

test("a review shows its plot before its verdict, and none once it is cancelled", async () => {
  const page = await site.playground(FIRED_EARLY);
  // While the workers answer nothing, the review cannot get past its first round.
  await holdWorkers(page);
  await press(page, "Review the game");
  const review = page.getByRole("region", { name: "Review" });
  await review.getByRole("img", { name: "The chain in reach after each move: 5" }).waitFor();
  assert.equal(await review.getByRole("status").textContent(), "Reviewing the game");
  await review.getByRole("button", { name: "Cancel" }).click();
  await review.waitFor({ state: "hidden" });
});

test("the coach loads when asked, agrees with coach(), and plays to the last pair", async () => {
  const page = await site.playground(STAIRS, PHONE);
  await page.locator(".brief").getByText("5-chain in reach").waitFor();
  assert.doesNotMatch(await loadedFiles(page), /\/coach-/);

  const before = await linkOf(page);
  await press(page, "Coach");
  await finalAdvice(page).nth(2).waitFor();
  assert.match(await loadedFiles(page), /\/coach-/);
  assert.equal(await linkOf(page), before);
  await assertAccessible(page);
  const advice = await call(page, "coach", STAIRS, { form: "gtr" });
  await finalAdvice(page).first().click();
  assert.deepEqual(await movesOf(page), [advice.moves[0].move]);

  await currentAddress(page);
  await page.reload();
  await press(page, "Autoplay");
  await coachCard(page).getByText("There is no pair left").waitFor();
  assert.equal((await movesOf(page)).length, 5);
  await press(page, "Review the game");
  await page.getByText("No move lost much.").waitFor();
});

test("the coach builds a GTR and says why, until it is told otherwise, and remembers that", async () => {
  const page = await site.playground(OPENING);
  await press(page, "Coach");
  await finalAdvice(page).first().getByText("Builds the GTR").waitFor();
  await coachCard(page).getByText("GTR: 0 of 7 pieces in place").waitFor();

  await page.getByLabel("Form").selectOption("Stairs");
  await finalAdvice(page).first().getByText("Builds the stairs").waitFor();
  await page.getByLabel("Form").selectOption("Strongest");
  await page.getByLabel("Target").selectOption("3-chain");
  await currentAddress(page);
  await page.reload();
  await finalAdvice(page).first().getByText("expects 3-chain").waitFor();
  assert.equal(await page.getByLabel("Form").inputValue(), "");
});

test("the plan is drawn on the board until it is put away, and changes no link", async () => {
  const page = await site.playground(STAIRS);
  await press(page, "Coach");
  await finalAdvice(page).first().waitFor();
  // Each number stands on a white badge. The moves have six at most, and the stairs alone 19 pieces.
  const whitePixels = () =>
    page.locator(".board canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffffffff).length;
    });
  await eventually(async () => assert.ok((await whitePixels()) > 0));
  const [few, link] = [await whitePixels(), await linkOf(page)];
  await press(page, "Show the plan");
  await eventually(async () => assert.ok((await whitePixels()) > 3.5 * few));
  await assertAccessible(page);
  await press(page, "Show the plan");
  await eventually(async () => assert.ok((await whitePixels()) < 3.5 * few));
  assert.equal(await linkOf(page), link);
});

test("autoplay stops at a short target", async () => {
  const page = await site.playground(OPENING);
  await press(page, "Coach");
  await page.getByLabel("Target").selectOption("2-chain");
  await press(page, "Autoplay");
  await buttonNamed(page, "Stop").waitFor();
  await buttonNamed(page, "Autoplay").waitFor();
  assert.equal((await resultOf(page)).chains, 2);
  assert.ok((await movesOf(page)).length < 10);
});

test("coach() takes a form and a target", async () => {
  const page = await site.playground();
  const { moves, base } = await call(page, "coach", STAIRS, { form: "stairs", target: 5 });
  assert.deepEqual([moves[0].why, moves[0].fires, base.form], ["fires", 5, "stairs"]);
});

test("a puzzle has no coach", async () => {
  const page = await site.playground(CHAIN_PUZZLE);
  await press(page, "Drop");
  assert.equal(await page.getByRole("button", { name: /Coach|Review/ }).count(), 0);
});

test("a load error goes once the coach has come", async () => {
  const prepare = (page) => page.route("**/search_bg*", (route) => route.abort());
  const page = await site.playground(STAIRS, { prepare });
  await press(page, "Coach");
  const failure = page.getByText("could not load its code");
  await failure.waitFor();
  await page.unrouteAll();
  await press(page, "Coach");
  await finalAdvice(page).first().waitFor();
  assert.equal(await failure.count(), 0);
});
