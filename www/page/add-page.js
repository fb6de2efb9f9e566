// Makes a lesson's page of what is on screen.

import { loadModule } from "../runtime/modules.js";

/** @import { Page } from "./page.js" */

/**
 * What is on screen becomes the first page, and a second goes on from it.
 * @param {Page} page
 */
export async function startLesson(page) {
  const first = onScreen(page);
  const second = page.tool?.onward?.() ?? first;
  if (!first) return;
  const lesson = new (await loadModule("lesson")).LessonEditor(first);
  const code = lesson.code();
  lesson.free();
  await page.open(code);
  add(page, second);
}

/** @param {Page} page */
export async function addToLesson(page) {
  const code = onScreen(page);
  await page.switchTo("lesson");
  add(page, code);
}

/** @param {Page} page */
function onScreen(page) {
  return page.tool?.share?.().current().code;
}

/**
 * @param {Page} page
 * @param {string | undefined} code
 */
function add({ tool, toolName }, code) {
  if (toolName !== "lesson" || !code) return;
  tool?.session.run({ mode: "write" });
  tool?.session.run({ edit: { add: code } });
}
