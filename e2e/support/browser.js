// Drives the built page in Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { after, afterEach, before } from "node:test";
import { setTimeout } from "node:timers/promises";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { serve } from "./server.js";

export const DESKTOP = { viewport: { width: 1280, height: 820 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export const PHONE_ON_ITS_SIDE = { width: 740, height: 360 };

/** The example of Chains. With no link at all, the playground shows its first screen. */
export const TWELVE_CHAIN = "1caE007808O0N93eINFWNQJOOJ9Nb8BeHCTGOao2qDpeU";

export const ELEMENTS = "popomino-chain, popomino-shapes, popomino-tiling, popomino-lesson";

/** Some tests wait for a real search, which a busy machine slows severalfold. */
export const PATIENCE_MILLISECONDS = 45_000;

const CHROMIUM_NAMES = [
  "chromium",
  "google-chrome",
  "chromium-browser",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** The first of `names` that is on PATH, or is the whole path of a file. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
}

/** Why the tests that need the program `name` are skipped, if they are. In CI, none may be. */
export function skipWithout(name, isFound) {
  if (isFound) return false;
  assert.ok(!process.env.CI, `${name} is not installed, and CI skips no test`);
  return `${name} is not installed`;
}

export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findProgram(...CHROMIUM_NAMES),
    args: ["--disable-gpu", "--disable-quic", ...args],
  });
}

/**
 * Gives a test file a server and a browser. Each page has a clean context that is closed after the
 * test, and a test fails if one of its pages raised an error.
 */
export function useSite() {
  const errors = [];
  const site = {
    /**
     * Opens an address, which may be relative to the site. `prepare` gets the page before it loads,
     * and the other options are Playwright's. There are no service workers, whose requests
     * `page.route` would miss, without `serviceWorkers: "allow"`.
     */
    async visit(address, { prepare, ...options } = {}) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const defaults = { ...DESKTOP, locale: "en-US", permissions };
      const context = await site.browser.newContext({ ...defaults, ...options });
      // Playwright's own "block" writes to the console, and throws in a sandboxed frame.
      if (options.serviceWorkers !== "allow") {
        await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
      }
      const page = await context.newPage();
      page.setDefaultTimeout(PATIENCE_MILLISECONDS);
      page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
      await prepare?.(page);
      await page.goto(new URL(address, site.server.url).href);
      return page;
    },
    /** Opens the playground, on a CODE or else on the 12-chain, and waits for its tool. */
    async playground(code = "", options = {}) {
      const page = await site.visit(`index.html#${code || TWELVE_CHAIN}`, options);
      await toolInView(page).waitFor();
      return page;
    },
  };
  before(async () => {
    [site.server, site.browser] = await Promise.all([serve(), launchChromium()]);
  });
  afterEach(async () => {
    await Promise.all(site.browser.contexts().map((context) => context.close()));
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    await site.browser?.close();
    site.server?.close();
  });
  return site;
}

/** The playground's current element. */
export function toolInView(page) {
  return page.locator(`main > :is(${ELEMENTS}):not([hidden])`);
}

export function linkOf(page) {
  return toolInView(page).evaluate((element) => element.link);
}

/** The playground's address, once it has caught up with the last edit. */
export async function currentAddress(page) {
  const element = await toolInView(page).elementHandle();
  await page.waitForFunction((tool) => history.state?.code === tool.link, element);
  return page.url();
}

export function buttonNamed(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

/** Presses a button of the header, be it in view or under ⋯. */
export async function pressInHeader(page, name) {
  const header = page.locator("body > header");
  const menu = header.locator(".menu > button");
  await menu.waitFor();
  if (!(await buttonNamed(header, name).isVisible())) await menu.click();
  await buttonNamed(header, name).click();
}

/** Opens a dialog of the header by the name of its button, and gives it. */
export async function openDialog(page, name) {
  await pressInHeader(page, name);
  await page.getByRole("dialog").waitFor();
  return page.getByRole("dialog");
}

export async function assertAccessible(page, axeOptions = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const options = { ...axeOptions, resultTypes: ["violations"] };
  const { violations } = await page.evaluate((options) => window.axe.run(options), options);
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
  assert.deepEqual(found, []);
}

/** Waits for the whole of each part to be on screen. */
export function assertInView(page, ...selectors) {
  const screen = page.viewportSize();
  return eventually(async () => {
    for (const selector of selectors) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      const fits = x + width <= screen.width && y + height <= screen.height;
      assert.ok(x >= 0 && y >= 0 && fits, `${selector} is in view`);
    }
  });
}

/** Waits for the page to draw what it has been told so far, however slow the machine is. */
export function drawn(page, frames = 2) {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, frames);
}

/** Repeats `check` until it passes, for a state that the page reaches in its own time. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(100);
    }
  }
}
