import assert from "node:assert/strict";
import { test } from "node:test";
import { resultOf } from "./support/board.js";
import {
  PHONE,
  assertAccessible,
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
  useSite,
} from "./support/browser.js";

const site = useSite();

/** Stairs that a red on the first column sets off in five steps, with RR GB YB RG BY to come. */
const STAIRS = "1cCHU09PE9PE9PpQ507H1D4ScNqS";
const FIRED_EARLY = "1cCHU09PE9PE9PpQ6P07H1D0kikIX";
/** An empty board, with RR RG GG GR RG BY YB RR GG BY to come. */
const OPENING = "1c0QA01651DH06D4LF0xq";
const PUZZLE = "1c9c04c04c0nW0Q2JHG5100302bWA0w";

const coachCard = (page) => page.getByRole("region", { name: "Coach" });
const headline = (page, text) => page.locator(".headline", { hasText: text });
const movesOf = async (page) => (await resultOf(page)).moves.filter(Boolean);
const finalAdvice = (page) => page.locator('.suggestions[aria-busy="false"] button');

function hasLoadedCoach(page) {
  return page.evaluate(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.includes("/coach-")),
  );
}

test("a bad move is found by the review, and the coach's line is kept", async () => {
  const page = await site.playground(STAIRS);
  await headline(page, "5-chain in reach").waitFor();
  await page.getByRole("application").focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  const played = await linkOf(page);

  await buttonNamed(page, "Review the game").click();
  await page.getByText("No move lost much.").waitFor();
  await page.getByLabel("Target").selectOption("8-chain");
  await page.getByText("The chain was fired early.").waitFor();
  assert.equal(await page.locator(".moves .mistake").count(), 1);
  assert.equal(await linkOf(page), played);
  await assertAccessible(page);

  await page.getByRole("button", { name: /^Show the coach's move: Column/ }).click();
  await headline(page, "5-chain in reach").waitFor();
  assert.equal(await linkOf(page), played);

  await buttonNamed(page, "Keep the coach's line").click();
  await buttonNamed(page, "Kept as a variation").waitFor();
  const variation = page.getByRole("group", { name: "Variation" });
  await variation
    .getByText("The coach's line. In the game as played: The chain was fired early.")
    .waitFor();
  assert.deepEqual(await movesOf(page), ["1N"]);

  await page.keyboard.press("Control+z");
  await buttonNamed(page, "Keep the coach's line").waitFor();
  assert.equal(await linkOf(page), played);
  await buttonNamed(page, "New game").click();
  await page.getByRole("region", { name: "Review" }).waitFor({ state: "hidden" });
});

test("a review shows its plot before its verdict, and none once it is cancelled", async () => {
  const page = await site.visit("about:blank");
  // While the workers answer nothing, the review cannot get past its first round.
  await page.addInitScript(() => {
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
      apply: (post, worker, [message]) =>
        message?.task?.name === "Examine" || post.call(worker, message),
    });
  });
  await page.goto(`${site.server.url}#${FIRED_EARLY}`);
  await buttonNamed(page, "Review the game").click();
  const review = page.getByRole("region", { name: "Review" });
  await review.getByRole("img", { name: "The chain in reach after each move: 5" }).waitFor();
  assert.equal(await review.getByRole("status").textContent(), "Reviewing the game");
  await review.getByRole("button", { name: "Cancel" }).click();
  await review.waitFor({ state: "hidden" });
});

test("the coach loads when asked, agrees with coach(), and plays to the last pair", async () => {
  const page = await site.playground(STAIRS, PHONE);
  await page.locator(".brief").getByText("5-chain in reach").waitFor();
  assert.equal(await hasLoadedCoach(page), false);

  const before = await linkOf(page);
  await buttonNamed(page, "Coach").click();
  await finalAdvice(page).nth(2).waitFor();
  assert.equal(await hasLoadedCoach(page), true);
  assert.equal(await linkOf(page), before);
  await assertAccessible(page);
  const advice = await page.evaluate(
    async (code) => (await import("./popomino.js")).coach(code, { form: "gtr" }),
    STAIRS,
  );
  await finalAdvice(page).first().click();
  assert.deepEqual(await movesOf(page), [advice.moves[0].move]);

  await currentAddress(page);
  await page.reload();
  await buttonNamed(page, "Autoplay").click();
  await coachCard(page).getByText("There is no pair left").waitFor();
  assert.equal((await movesOf(page)).length, 5);
  await buttonNamed(page, "Review the game").click();
  await page.getByText("No move lost much.").waitFor();
});

test("the coach builds a GTR and says why, until it is told otherwise, and remembers that", async () => {
  const page = await site.playground(OPENING);
  await buttonNamed(page, "Coach").click();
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
  await buttonNamed(page, "Coach").click();
  await finalAdvice(page).first().waitFor();
  // Each number stands on a white badge. The moves have six at most, and the stairs alone 19 pieces.
  const whitePixels = () =>
    page.locator(".board canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffffffff).length;
    });
  await eventually(async () => assert.ok((await whitePixels()) > 0));
  const [few, link] = [await whitePixels(), await linkOf(page)];
  await buttonNamed(page, "Show the plan").click();
  await eventually(async () => assert.ok((await whitePixels()) > 3.5 * few));
  await assertAccessible(page);
  await buttonNamed(page, "Show the plan").click();
  await eventually(async () => assert.ok((await whitePixels()) < 3.5 * few));
  assert.equal(await linkOf(page), link);
});

test("autoplay stops at a short target", async () => {
  const page = await site.playground(OPENING);
  await buttonNamed(page, "Coach").click();
  await page.getByLabel("Target").selectOption("2-chain");
  await buttonNamed(page, "Autoplay").click();
  await buttonNamed(page, "Stop").waitFor();
  await buttonNamed(page, "Autoplay").waitFor();
  assert.equal((await resultOf(page)).chains, 2);
  assert.ok((await movesOf(page)).length < 10);
});

test("coach() takes a form and a target, and refuses bad ones", async () => {
  const page = await site.playground();
  const ask = (options) =>
    page.evaluate(
      async ([code, options]) =>
        (await import("./popomino.js")).coach(code, options).catch(({ code }) => code),
      [STAIRS, options],
    );
  const { moves, base } = await ask({ form: "stairs", target: 5 });
  assert.deepEqual([moves[0].why, moves[0].fires, base.form], ["fires", 5, "stairs"]);
  assert.equal(await ask({ form: "tower" }), "bad-argument");
  assert.equal(await ask({ target: 2.5 }), "bad-argument");
  assert.equal(await ask({ target: 0 }), "coach-target");
});

test("a puzzle has no coach", async () => {
  const page = await site.playground(PUZZLE);
  await buttonNamed(page, "Drop").click();
  assert.equal(await page.getByRole("button", { name: /Coach|Review/ }).count(), 0);
});

test("a load error goes once the coach has come", async () => {
  const page = await site.visit("about:blank");
  await page.route("**/search_bg*", (route) => route.abort());
  await page.goto(`${site.server.url}#${STAIRS}`);
  await buttonNamed(page, "Coach").click();
  const failure = page.getByText("could not load its code");
  await failure.waitFor();
  await page.unrouteAll();
  await buttonNamed(page, "Coach").click();
  await finalAdvice(page).first().waitFor();
  assert.equal(await failure.count(), 0);
});
