// Nothing of the player's goes without a word, between Practice, Paint and Play.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./support/actions.js";
import { THREE_CHAIN } from "./support/board.js";
import {
  PHONE,
  assertInView,
  buttonNamed,
  currentAddress,
  eventually,
  linkOf,
  useSite,
} from "./support/browser.js";
import { waitForLink } from "./support/checks.js";
import { goBy, openPractice, play } from "./support/practice.js";

const site = useSite();

async function buildAfter(moves) {
  const page = await openPractice(site, THREE_CHAIN);
  await goBy(page, "Build");
  await play(page, moves);
  return page;
}

test("a game that is given up can be had back", async () => {
  const page = await buildAfter("1N 6N");
  const game = await linkOf(page);
  await goBy(page, "New game");
  await press(page, "Undo");
  await waitForLink(page, game);
});

test("a tab that is returned to catches up with the game that another has played on", async () => {
  const page = await buildAfter("1N");
  const other = await page.context().newPage();
  await other.goto(site.server.url);
  await other.getByText("Build · Move 1").waitFor();
  await play(other, "6N");
  await other.getByText("Build · Move 2").waitFor();
  await eventually(async () => {
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    assert.equal(await linkOf(page), await linkOf(other));
  });
});

async function reviewed() {
  const page = await buildAfter("3N");
  await eventually(async () => {
    await page.keyboard.press("ArrowDown");
    assert.ok(await buttonNamed(page, "Review").isVisible());
  });
  await currentAddress(page);
  await press(page, "Review");
  return page;
}

test("Back returns from a review to the end of the drill, and Forward to the game", async () => {
  const page = await reviewed();
  await buttonNamed(page, "Paint").waitFor();
  await page.goBack();
  await buttonNamed(page, "Same queue").waitFor();
  await page.goForward();
  await buttonNamed(page, "Paint").waitFor();
});

test("a review says that it has taken the board's place, and Undo brings that back", async () => {
  const page = await reviewed();
  await press(page.getByRole("alert").filter({ hasText: "the place of your board" }), "Undo");
  await waitForLink(page, THREE_CHAIN);
});

test("Play says that a painted chain has played out, and Paint that a game follows", async () => {
  const page = await site.playground(THREE_CHAIN, PHONE);
  await press(page, "Play");
  await page.getByText("has played out first").waitFor();
  await press(page, "Drop");
  await page.getByText("has played out first").waitFor({ state: "detached" });
  await press(page, "Paint");
  await page.getByText("before move 1").waitFor();
});

test("on a phone, a game that was sent opens with Replay in view", async () => {
  const page = await site.playground(await linkOf(await buildAfter("1N 6N")), PHONE);
  await assertInView(page, ".rail .replay");
});

test("on a phone on its side, the first screen and a puzzle have their buttons in view", async () => {
  const page = await site.visit("", { ...PHONE, viewport: { width: 640, height: 360 } });
  await assertInView(page, ".welcome-editor");
  await press(page, "Solve a puzzle");
  await assertInView(page, ".rail", ".thumb-pad");
});
