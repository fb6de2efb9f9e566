// Makes a lesson's page of what is on screen.

import { loadModule } from "../runtime/modules.js";

/** @import { Page } from "./page.js" */

/**
 * What is on screen becomes the first page. In a tool that can go on from it, a second page does.
 * @param {Page} page
 */
export async function startLesson(page) {
  const first = onScreen(page);
  const second = page.tool?.onward?.();
  if (!first) return;
  const { lessonAround, newPage } = await loadModule("chain");
  await page.open(lessonAround(newPage(first)));
  write(page, second && newPage(second));
}

/** @param {Page} page */
export async function addToLesson(page) {
  const shown = onScreen(page);
  if (!shown) return;
  const { newPage } = await loadModule("chain");
  await page.switchTo("lesson");
  write(page, newPage(shown));
}

/** @param {Page} page */
function onScreen(page) {
  return page.tool?.share?.().current().code;
}

/**
 * @param {Page} page
 * @param {string | undefined} added The CODE of a further page.
 */
function write({ tool, toolName }, added) {
  // The person may have gone elsewhere while the lesson was loading.
  if (toolName !== "lesson") return;
  tool?.session.run({ mode: "write" });
  if (added) tool?.session.run({ edit: { add: added } });
}
