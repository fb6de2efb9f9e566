// Practising as a player does.

import assert from "node:assert/strict";
import { press } from "./actions.js";
import { resultOf, standing } from "./board.js";
import { PHONE, eventually, linkOf } from "./browser.js";
import { call } from "./functions.js";

/** Opens Practice on a phone, where chains take no frames that a test must wait for. */
export async function openPractice(site, code = "", options = {}) {
  const page = await site.playground(code, { ...PHONE, reducedMotion: "reduce", ...options });
  await press(page, "Practice");
  await home(page).waitFor();
  return page;
}

export const home = (page) => page.getByRole("region", { name: "The course" });
export const card = (page, name) => page.getByRole("region", { name, exact: true });

/** Presses a button that leads to another position, and waits for that. */
export async function goBy(page, name) {
  const before = await linkOf(page);
  await press(page, name);
  await eventually(async () => assert.notEqual(await linkOf(page), before));
}

/** Plays moves such as `3N` and `45` by the keys. */
export async function play(page, moves) {
  for (const [pivot, child] of moves.split(" ")) {
    const side = child > pivot ? ["x"] : ["z"];
    const turns = { N: [], S: ["x", "x"] }[child] ?? side;
    const steps = Array(Math.abs(pivot - 3)).fill(pivot > 3 ? "ArrowRight" : "ArrowLeft");
    for (const key of [...turns, ...steps, "ArrowDown"]) await page.keyboard.press(key);
  }
}

/** Calls one of the public functions on the link in view. */
export async function askAbout(page, name, options) {
  return call(page, name, await linkOf(page), options);
}

export async function solvePuzzle(page) {
  await play(page, (await askAbout(page, "solve")).moves[0]);
  await standing(page, "Solved!");
}

/** Plays the coach's moves until `isOver`. */
export async function playAsCoach(page, style, isOver) {
  while (!(await isOver())) await play(page, (await askAbout(page, "coach", style)).moves[0].move);
}

export async function fireChain(page, target) {
  await playAsCoach(page, { target }, async () => (await resultOf(page)).chains >= target);
}

export function storedRecord(page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem("popomino.practice")));
}
