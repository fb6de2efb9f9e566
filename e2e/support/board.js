// Pointing at a standard board in the playground, and reading it back.

import assert from "node:assert/strict";
import { drawn, toolInView } from "./browser.js";
import { becomes } from "./checks.js";

/** A three-chain of our own, as a frozen link and as text. */
export const THREE_CHAIN = "1cCL00AL0F72GAn2u7QNv";
export const THREE_CHAIN_ROWS = [".B....", ".RBB..", ".GRR..", "GGGRB."];

/** Puzzles. The first asks for a chain of exactly 2 from `GGG...` over `RRR...`. */
export const TWO_PAIRS = "1c6GE0870W0Q2C1G5000202lAkXt";
export const HINTED = "1cI700L737L3773A76hMnW0Q202G5000503Eus35";
export const CHAIN_PUZZLE = "1c9c04c04c0nW0Q2JHG5100302bWA0w";

/** The cells start this far from the left and the bottom, past the margin and the ruler. */
const INSET = 0.52;

/** The middle of a cell, with the column and the row counted from 1 at the bottom left. */
export async function cellCenter(page, column, row) {
  const board = toolInView(page).locator(".board");
  const columns = await board.evaluate((element) => element.style.getPropertyValue("--columns"));
  const { x, y, width, height } = await board.boundingBox();
  const cell = width / Number(columns);
  return { x: x + (INSET + column - 0.5) * cell, y: y + height - (INSET + row - 0.5) * cell };
}

export async function clickCell(page, column, row, options) {
  const { x, y } = await cellCenter(page, column, row);
  await page.mouse.click(x, y, options);
}

export async function tapCell(page, column, row) {
  const { x, y } = await cellCenter(page, column, row);
  await page.touchscreen.tap(x, y);
}

export async function dragMouse(page, from, to, options) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down(options);
  await page.mouse.move(to.x, to.y);
  await page.mouse.up(options);
}

/** Playwright can only tap, so a drag by finger goes through Chromium's own protocol. */
export async function dragFinger(page, from, to, steps = 2) {
  const protocol = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (let step = 1; step <= steps; step++) {
    const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
    await touch("touchMove", { x: along("x"), y: along("y") });
  }
  await touch("touchEnd");
}

/** Runs `action`, and fails if any of `locators` then stands elsewhere. */
export async function assertStayPut(locators, action) {
  const boxes = () => Promise.all(locators.map((locator) => locator.boundingBox()));
  const before = await boxes();
  await action();
  // The layout takes a frame to measure the page, and another to follow.
  await drawn(locators[0].page(), 3);
  assert.deepEqual(await boxes(), before);
}

/** Has the playground's tool start afresh on a link or a source text. */
export function showChain(page, link) {
  return toolInView(page).evaluate((element, link) => {
    element.link = link;
    return element.ready;
  }, link);
}

/** The source text of a game of so many moves in all, which opens at the end of its main line. */
export function longGame(moves) {
  const length = Math.min(moves, 250);
  // Every second move pops, so no line is lost.
  const places = "1N 2N 3N 4N 5N 6N 12 23".split(" ").slice(0, moves / length);
  const variations = places.slice(1).map((place) => `(${`${place} `.repeat(length)})`);
  const tree = `1N ${variations.join(" ")} ${"1N ".repeat(length - 1)}`;
  return `queue: ${"RR ".repeat(length)}\nmoves: ${tree}\nat: ${length}`;
}

export function resultOf(page) {
  return toolInView(page).evaluate((element) => element.result);
}

/** The rows of the painted board, from its highest piece down. */
export async function paintedRows(page) {
  const { board } = await resultOf(page);
  const highest = board.findIndex((row) => /[^.]/.test(row));
  return highest < 0 ? [] : board.slice(highest);
}

export function waitForPosition(page, position) {
  return page.locator(".counter").getByText(position, { exact: true }).waitFor();
}

/** Waits for the line that says how a puzzle stands. */
export function standing(page, text) {
  return page.locator(".standing", { hasText: text }).waitFor();
}

export function bottomRowIs(page, row) {
  return becomes(async () => (await resultOf(page)).board.at(-1), row);
}

export const movesListed = (page) => page.getByRole("button", { name: /^Move \d/ }).count();
