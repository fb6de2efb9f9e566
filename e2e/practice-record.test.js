// The practice record: its size, two tabs, full storage, and the way to another browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { merged } from "../www/tools/chain/practice/tries.js";
import { anotherTab, downloaded, press, upload } from "./support/actions.js";
import { THREE_CHAIN, standing } from "./support/board.js";
import { buttonNamed, openDialog, useSite } from "./support/browser.js";
import { card, goBy, home, openPractice, storedRecord } from "./support/practice.js";
import { fillStorage } from "./support/storage.js";

const site = useSite();
/** A record of version 1. Never edit it. */
const FROZEN = new URL("support/released-practice.json", import.meta.url);

async function readOne(page) {
  await goBy(page, "Reading");
  await press(page, "1");
  await standing(page, /-chain/);
  await press(page, "Practice");
}

async function importFile(page, file) {
  await upload(await openDialog(page, "Saved"), file, "application/json");
  await page.getByRole("dialog").getByText("The practice record was added").waitFor();
  await page.keyboard.press("Escape");
}

async function exportFile(page) {
  const dialog = await openDialog(page, "Saved");
  const file = await downloaded(page, () => press(dialog, "Export all"));
  await press(dialog, "Close");
  return file;
}

test("ten years of daily practice fit, keep their bests, and merge in any order", () => {
  const code = (at) => String(at).padEnd(330, "x");
  const day = (at) => ({
    lessons: [{ at, name: `lesson ${at % 10}`, page: 3, pages: 9, isDone: at < 10 }],
    puzzles: [
      { at, code: code(at), theme: "dig", level: 2, idea: {}, rating: 2, isClean: at % 3 > 0 },
    ],
    openings: [{ at, form: "gtr", start: "", moves: at === 5 ? 4 : 9, isStanding: true }],
    readings: [{ at, chains: at === 6 ? 12 : 5, isRight: true, rating: 6 }],
    games: [{ at, code: code(at), chains: at === 7 ? 15 : 8, score: 1, splits: 2, seconds: 90 }],
  });
  const days = Array.from({ length: 3653 }, (_, at) => day(at));
  const whole = days.reduce((record, next) => merged(record, next), {});
  assert.ok(JSON.stringify(whole).length < 150_000);
  assert.deepEqual([whole.openings[0].at, whole.readings[0].at, whole.games[0].at], [5, 6, 7]);
  assert.equal(whole.lessons.filter(({ isDone }) => isDone).length, 10);

  const [even, odd] = [0, 1].map((rest) => merged(...days.filter((_, at) => at % 2 === rest)));
  assert.deepEqual(merged(odd, even, odd), whole);
  assert.deepEqual(merged(whole, null, 7, { games: [null, { at: "x" }], puzzles: "x" }), whole);
});

test("the record moves to another browser, joins the one there, and can be erased", async () => {
  const page = await openPractice(site);
  await readOne(page);
  const file = await exportFile(page);

  const other = await openPractice(site);
  await readOne(other);
  const opening = await openDialog(other, "Open…");
  await opening.getByRole("textbox").fill(file.toString());
  await press(opening, "Open");
  await opening.getByText("use Import under").waitFor();
  await other.keyboard.press("Escape");
  for (let time = 0; time < 2; time++) {
    await importFile(other, file);
    assert.equal((await storedRecord(other)).readings.length, 2);
  }
  await press(other, "Erase the record…", "Erase it");
  await buttonNamed(other, "Erase the record…").waitFor({ state: "detached" });
  assert.equal(await storedRecord(other), null);
});

test("a record of the first version opens whole", async () => {
  const page = await openPractice(site);
  const file = await readFile(FROZEN);
  await importFile(page, file);
  assert.deepEqual(JSON.parse(await exportFile(page)).practice, JSON.parse(file).practice);
  await home(page).getByText("The course, 2 of 10").waitFor();
  await card(page, "Your chains").getByRole("button").waitFor();
  await goBy(page, "Puzzles");
  await standing(page, "You missed this one");
  await press(page, "Solution");
  await standing(page, /^This is the solution\. .{20}/);
});

test("two tabs add to one record, and each shows the other's", async () => {
  const page = await openPractice(site);
  const second = await anotherTab(page, `#${THREE_CHAIN}`);
  await press(second, "Practice");
  await goBy(second, "Reading");
  await page.bringToFront();
  await readOne(page);
  await second.bringToFront();
  await press(second, "1");
  assert.equal((await storedRecord(second)).readings.length, 2);
  await press(second, "Practice");
  await goBy(second, "Start");
  await home(page).getByText("Go on").waitFor();
});

test("full storage is said, and what it refused is still exported", async () => {
  const page = await openPractice(site);
  await fillStorage(page);
  await goBy(page, "Reading");
  await page.keyboard.press("1");
  await page.getByText("your latest practice is not kept").waitFor();
  assert.equal(JSON.parse(await exportFile(page)).practice.readings.length, 1);
});

test("a later release's record is left as it is", async () => {
  const page = await openPractice(site);
  const newer = { version: 2, unknown: true };
  await page.evaluate((it) => localStorage.setItem("popomino.practice", JSON.stringify(it)), newer);
  await goBy(page, "Reading");
  await page.keyboard.press("1");
  await page.getByText("A newer Popomino wrote your record").waitFor();
  assert.deepEqual(await storedRecord(page), newer);
});
