// Makes a lesson's page of what is on screen.

import { toolFor } from "../runtime/code.js";
import { loadModule } from "../runtime/modules.js";
import { hasKey } from "../runtime/source.js";

/** @import { Page } from "./page.js" */

/**
 * What is on screen becomes the first page, and a second goes on from it.
 * @param {Page} page
 */
export async function startLesson(page) {
  const shown = onScreen(page);
  if (!shown) return;
  const [first, second] = await Promise.all([shown, page.tool?.onward?.() ?? shown].map(cropped));
  const lesson = new (await loadModule("lesson")).LessonEditor(first);
  const code = lesson.code();
  lesson.free();
  await page.open(code);
  add(page, second);
}

/** @param {Page} page */
export async function addToLesson(page) {
  const shown = onScreen(page);
  if (!shown) return;
  const code = await cropped(shown);
  await page.switchTo("lesson");
  add(page, code);
}

/** Empty rows would leave a page's pieces small. @param {string} code */
async function cropped(code) {
  const { readSource, writeSource } = await loadModule("formats");
  const source = writeSource(code);
  if (toolFor(code) !== "chain" || hasKey(source, "crop")) return code;
  return readSource(`crop: yes\n${source}`, "chain", true)?.codes[0] ?? code;
}

/** @param {Page} page */
function onScreen(page) {
  return page.tool?.share?.().current().code;
}

/**
 * @param {Page} page
 * @param {string} code
 */
function add({ tool, toolName }, code) {
  if (toolName !== "lesson") return;
  tool?.session.run({ mode: "write" });
  tool?.session.run({ edit: { add: code } });
}
