// Measures the built page's frames in Chromium, with the processor slowed four times.

import { cellCenter } from "../support/board.js";
import { PHONE, buttonNamed, launchChromium, toolInView } from "../support/browser.js";
import { serve } from "../support/server.js";

const SLOWDOWN = 4;

/** Runs in the page: times each pointer move's handler, and the drawing that it asks for. */
function recordStrokeCosts() {
  window.costs = [];
  let cost = 0;
  let start = 0;
  addEventListener("pointermove", () => (start = performance.now()), { capture: true });
  addEventListener("pointermove", () => (cost = performance.now() - start));
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const before = performance.now();
      draw(time);
      document.body.getBoundingClientRect();
      if (cost) window.costs.push(cost + performance.now() - before);
      cost = 0;
    });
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
  return { samples: sorted.length, "median, ms": at(0.5), "95th percentile, ms": at(0.95) };
}

async function paint(page) {
  await page.evaluate(recordStrokeCosts);
  for (const row of [12, 11, 10, 9, 8]) {
    const [from, to] = [await cellCenter(page, 1, row), await cellCenter(page, 6, row)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 5 });
    await page.mouse.up();
    await buttonNamed(page, "Undo").click();
  }
  return page.evaluate(() => window.costs);
}

async function playBack(page) {
  await buttonNamed(page, "Play the chain").click();
  return page.evaluate(recordFrameGaps);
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
try {
  const page = await browser.newPage(PHONE);
  await page.goto(server.url);
  await toolInView(page).waitFor();
  const protocol = await page.context().newCDPSession(page);
  await protocol.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  console.table({
    "a painted cell: script and layout": summarize(await paint(page)),
    "playback: between frames": summarize(await playBack(page)),
    "gallery: between frames": summarize(await scrollGallery(page)),
  });
} finally {
  await browser.close();
  server.close();
}
