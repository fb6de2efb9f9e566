// Measures the built page's frames in Chromium, with the processor slowed four times.

import { setTimeout } from "node:timers/promises";
import { THREE_CHAIN, cellCenter, longGame, showChain } from "../../e2e/support/board.js";
import {
  PHONE,
  TWELVE_CHAIN,
  buttonNamed,
  launchChromium,
  toolInView,
} from "../../e2e/support/browser.js";
import { serve } from "../../e2e/support/server.js";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const COLUMNS = [1, 2, 3, 4, 5, 6];
/** In milliseconds: a finger's pace. */
const BETWEEN_CELLS = 50;
const BETWEEN_STROKES = 400;
const BETWEEN_KEYS = 100;

/**
 * Runs in the page: for each touch or typed key, the time that its handlers take, plus the next
 * frame's from its first callback until its style, layout and paint are done.
 */
function recordCosts() {
  window.costs = [];
  const afterPaint = (callback) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = callback;
    port2.postMessage(null);
  };
  let [start, handling] = [0, 0];
  const begin = () => {
    start = performance.now();
    requestAnimationFrame(() => {
      const frameStart = performance.now();
      afterPaint(() => window.costs.push(handling + performance.now() - frameStart));
    });
  };
  for (const type of ["pointerdown", "pointermove", "input"]) {
    addEventListener(type, begin, { capture: true });
    addEventListener(type, () => (handling = performance.now() - start));
  }
}

/** Runs in the page: the gaps between frames for three seconds, scrolling `scroller` if given. */
async function recordFrameGaps(scroller) {
  const times = [];
  while (times.length < 2 || times.at(-1) - times[0] < 3000) {
    times.push(await new Promise(requestAnimationFrame));
    scroller?.scrollBy(0, 10);
  }
  return times.slice(1).map((time, index) => time - times[index]);
}

function summarize(milliseconds) {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share) => Number(sorted[Math.floor(share * (sorted.length - 1))].toFixed(1));
  const mean = Number((sorted.reduce((sum, each) => sum + each) / sorted.length).toFixed(1));
  return { samples: sorted.length, mean, median: at(0.5), "95th percentile": at(0.95) };
}

/** Strokes across each of `rows`, undoing each. Most cells change the chain's length. */
async function paint(page, protocol, rows) {
  const touch = async (type, ...touchPoints) => {
    await protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
    await setTimeout(type === "touchEnd" ? BETWEEN_STROKES : BETWEEN_CELLS);
  };
  for (const row of rows) {
    const cells = await Promise.all(COLUMNS.map((column) => cellCenter(page, column, row)));
    await touch("touchStart", cells[0]);
    for (const cell of cells.slice(1)) await touch("touchMove", cell);
    await touch("touchEnd");
    await page.keyboard.press("Control+z");
    await setTimeout(BETWEEN_STROKES);
  }
  return page.evaluate(() => window.costs.splice(0));
}

async function playBack(page) {
  await buttonNamed(page, "Play the chain").click();
  return page.evaluate(recordFrameGaps);
}

/**
 * Types a note in a game of so many moves. The first key starts a step of undo, and the pause
 * after the last writes the address, so those two are timed apart.
 */
async function typeNote(page, moves) {
  await showChain(page, longGame(moves));
  // A game with variations opens with its moves in view.
  await buttonNamed(page, "Moves").evaluate((it) => it.ariaPressed === "true" || it.click());
  await page.locator(".note-box").focus();
  await setTimeout(4 * BETWEEN_STROKES);
  await page.evaluate(() => (window.costs.length = 0));
  await page.keyboard.type("Keep the third column free.", { delay: BETWEEN_KEYS });
  const pause = await page.locator(".note-box").evaluate((box) => {
    const start = performance.now();
    box.blur();
    return Promise.resolve().then(() => performance.now() - start);
  });
  const [first, ...keys] = await page.evaluate(() => window.costs.splice(0));
  return {
    [`a key in a note, ${moves} moves`]: keys,
    [`its first key, ${moves} moves`]: [first],
    [`the address after it, ${moves} moves`]: [pause],
  };
}

async function scrollGallery(page) {
  await buttonNamed(page, "Shapes").click();
  const shapes = page.locator("popomino-shapes");
  await shapes.waitFor();
  await shapes.evaluate((element) => {
    element.setAttribute("n", "12");
    return element.ready;
  });
  const scroller = await shapes.evaluateHandle((element) => {
    const parts = [...element.shadowRoot.querySelectorAll("*")];
    return parts.find((part) => part.scrollHeight > 100 * part.clientHeight && part.clientHeight);
  });
  return page.evaluate(recordFrameGaps, scroller);
}

const [server, browser] = await Promise.all([serve(), launchChromium()]);
// The real one would download the whole site while frames are timed.
server.pages.set("service-worker.js", { body: "" });
try {
  const page = await browser.newPage(PHONE);
  await page.goto(`${server.url}#${TWELVE_CHAIN}`);
  await toolInView(page).waitFor();
  const protocol = await page.context().newCDPSession(page);
  await protocol.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(recordCosts);
  const figures = {};
  figures["a cell of the 12-chain"] = await paint(page, protocol, [12, 11, 10, 9, 8, 7, 6, 5]);
  figures["playback, between frames"] = await playBack(page);
  await toolInView(page).evaluate((element, link) => (element.link = link), THREE_CHAIN);
  await page.locator(".brief").getByText("3-chain").waitFor();
  await page.evaluate(() => (window.costs.length = 0));
  figures["a cell of a 3-chain"] = await paint(page, protocol, [5, 4, 3, 2, 5, 4, 3, 2]);
  for (const moves of [20, 2000]) Object.assign(figures, await typeNote(page, moves));
  figures["gallery, between frames"] = await scrollGallery(page);
  console.log("In milliseconds:");
  const rows = Object.entries(figures).map(([name, times]) => [name, summarize(times)]);
  console.table(Object.fromEntries(rows));
} finally {
  await browser.close();
  server.close();
}
