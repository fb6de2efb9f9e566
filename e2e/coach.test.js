import assert from "node:assert/strict";
import { test } from "node:test";
import { resultOf } from "./support/board.js";
import {
  PHONE,
  assertAccessible,
  buttonNamed,
  currentAddress,
  linkOf,
  useSite,
} from "./support/browser.js";

const site = useSite();

/** Stairs that a red on the first column sets off in five steps, with RR GB YB RG BY to come. */
const STAIRS = "1cCHU09PE9PE9PpQ507H1D4ScNqS";
const FIRED_EARLY = "1cCHU09PE9PE9PpQ6P07H1D0kikIX";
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
  await page.getByText("The chain was fired early.").waitFor();
  assert.equal(await page.locator(".moves .mistake").count(), 1);
  assert.equal(await linkOf(page), played);
  await assertAccessible(page);

  await page.getByRole("button", { name: /^Show the coach's move: Column 2 upright/ }).click();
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
    async (code) => (await import("./popomino.js")).coach(code),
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
