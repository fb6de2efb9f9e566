// What tests of any tool wait for, and measure.

import assert from "node:assert/strict";
import { assertAccessible, eventually, linkOf } from "./browser.js";

/** Waits for `text` to be seen somewhere in `scope`. */
export function says(scope, text) {
  return scope.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Waits for `read` to give a value, or a text that matches a pattern. */
export function becomes(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  return eventually(async () => check(await read(), expected));
}

export const waitForLink = (page, link) => becomes(() => linkOf(page), link);

export const alertSaying = (page, words) => page.getByRole("alert").filter({ hasText: words });

/** The addresses of all that the page has loaded, in one text. */
export function loadedFiles(page) {
  const names = () => performance.getEntriesByType("resource").map(({ name }) => name);
  return page.evaluate(names).then((all) => all.join("\n"));
}

export async function assertFitsWidth(page, message) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize().width, message);
}

export async function printedPages(page, options) {
  const pdf = await page.pdf(options);
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

/** A theme changes only colours, so the dark one needs only the rules about them. */
export async function assertAccessibleInBothThemes(page) {
  await assertAccessible(page);
  await switchTheme(page, "dark");
  await assertAccessible(page, { runOnly: ["color-contrast", "link-in-text-block"] });
  await switchTheme(page, "light");
}

async function switchTheme(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  const lagging = page.locator(`.popomino:not([data-theme=${colorScheme}])`);
  await lagging.first().waitFor({ state: "detached" });
}
