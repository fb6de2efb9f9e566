// The file to cut, and the calendar that follows the reader's date.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  PHONE,
  assertAccessible,
  buttonNamed,
  currentAddress,
  eventually,
  openDialog,
  toolInView,
} from "./support/browser.js";
import { call } from "./support/functions.js";
import { board, offers, press, result, tool, useTiling } from "./support/tiling.js";

const { site } = useTiling();

const DAILY = "1tC77UT7VVVVVV0Pe32V1142V014237123V0132T11339E142F1133JC1D0Y023wkXd";
const OWN_PIECES = "3x2,L5,N5,P5,U5,V5,X5,Y5";
const FAILING = ["07-15", "07-21", "09-22", "12-14"];

async function openAs(text, options) {
  const page = await site.playground(DAILY, options);
  await toolInView(page).evaluate((element, link) => {
    element.link = link;
    return element.ready;
  }, text);
  return page;
}

/** It is already the next day in UTC. */
async function openOnChristmasEve(text) {
  const page = await openAs(text, { timezoneId: "America/Los_Angeles" });
  await page.clock.setFixedTime("2030-12-24T20:00:00-08:00");
  await currentAddress(page);
  await page.reload();
  return page;
}

function assertDate(page, expected) {
  const chosen = tool(page).locator(".date option:checked");
  return eventually(async () => assert.deepEqual(await chosen.allTextContents(), expected));
}

async function downloaded(page, name) {
  const button = buttonNamed(page.getByRole("dialog"), name);
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFile(await file.path(), "utf8");
}

test("Cut saves the file of cut(), at the sizes typed, and refuses sizes that make no sense", async () => {
  const source = "size: 4x2\npieces: L4:2";
  const page = await openAs(source, PHONE);
  await press(page, "Print or cut", "Cut…");
  const dialog = page.getByRole("dialog");
  await dialog.getByText("2 pieces").waitFor();
  await assertAccessible(page);
  await dialog.getByLabel("Cell").fill("2");
  await dialog.getByText("from 3 to 200 mm").waitFor();
  assert.ok(await buttonNamed(dialog, "Download SVG").isDisabled());
  await dialog.getByLabel("Cell").fill("1,25 cm");
  await dialog.getByLabel("Kerf").fill("0.3");
  const { svg } = await call(page, "cut", source, { cell: 12.5, kerf: 0.3 });
  assert.equal(await downloaded(page, "Download SVG"), svg);

  await buttonNamed(dialog, "3D printer").click();
  const solid = await call(page, "cut", source, { cell: 12.5, solid: true });
  assert.deepEqual([solid.kerf, solid.pieces, solid.failingDates], [0, 2, []]);
  assert.equal(await downloaded(page, "Download SVG"), solid.svg);
  assert.equal(await call(page, "cut", source, { kerf: -1 }), "cut-kerf");
  assert.equal(await call(page, "cut", source, { cell: "12" }), "bad-argument");
});

test("the dates that one's own pieces fail on are listed, and only an author of those is asked", async () => {
  const page = await openAs("calendar: today");
  assert.ok(!(await offers(page, "Check every date…")));
  const source = `calendar: today\npieces: ${OWN_PIECES}`;
  await toolInView(page).evaluate((element, link) => (element.link = link), source);
  for (const button of ["Check every date…", "Cut…"]) {
    if (button === "Cut…") await press(page, "Print or cut");
    await press(page, button);
    const dialog = page.getByRole("dialog");
    await dialog.getByText("4 of the 366 dates cannot be solved.").waitFor();
    const lines = await dialog.getByRole("listitem").allTextContents();
    assert.deepEqual(lines, ["Jul 15, 21", "Sep 22", "Dec 14"]);
    await page.keyboard.press("Escape");
  }
  assert.deepEqual(await call(page, "tile", source, { dates: true }), { failingDates: FAILING });
  assert.deepEqual((await call(page, "cut", source)).failingDates, FAILING);
});

test("a daily calendar is the reader's today in the page, a widget and a function", async () => {
  const page = await openOnChristmasEve(DAILY);
  await assertDate(page, ["Dec", "24"]);
  const leftOpen = ({ grid }) => grid[1][5] + grid[5][2];
  assert.equal(leftOpen((await call(page, "tile", "calendar: today")).tiling), "..");
  const inWidget = await page.evaluate(async (link) => {
    const element = Object.assign(document.createElement("popomino-tiling"), { link });
    document.body.append(element);
    await element.ready;
    return element.result;
  }, DAILY);
  assert.equal(leftOpen(inWidget), "..");

  await page.clock.setFixedTime("2030-12-25T08:00:00-08:00");
  await page.reload();
  await assertDate(page, ["Dec", "25"]);
});

test("Today leads from a solved date to today's, and Undo leads back", async () => {
  const page = await openOnChristmasEve("calendar: 12-23");
  await assertDate(page, ["Dec", "23"]);
  await eventually(async () => assert.ok(await result(page)));
  await press(page, "Today");
  await assertDate(page, ["Dec", "24"]);
  await tool(page).getByRole("button", { name: "Today", pressed: true }).waitFor();
  await page.keyboard.press("Control+Z");
  await assertDate(page, ["Dec", "23"]);
  await tool(page).getByRole("button", { name: "Today", pressed: false }).waitFor();
});

test("with a third cell cut out, Date names no date until one is picked", async () => {
  const page = await openAs("calendar: 10-06");
  await press(page, "Set");
  await board(page).click();
  await assertDate(page, ["–", "–"]);
  await tool(page).getByLabel("Month").selectOption("Jan");
  await assertDate(page, ["Jan", "1"]);
});

test("a calendar's picture has the months in the reader's language", async () => {
  const page = await openAs("puzzle: yes\ncalendar: 10-06", { locale: "ja-JP" });
  const dialog = await openDialog(page, "共有");
  await buttonNamed(dialog, "画像").click();
  await buttonNamed(dialog, "SVG").click();
  const svg = await downloaded(page, "ダウンロード");
  assert.match(svg, />10月</);
  assert.doesNotMatch(svg, />Oct</);
});
