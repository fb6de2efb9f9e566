// What the tools add to the dialogs, in the page's language.

import { loaded } from "../runtime/errors.js";
import { loadModule } from "../runtime/modules.js";
import { TOOLS, TOOL_NAMES } from "../tools/table.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export async function loadGuide({ toolName, language }, name = toolName) {
  const { guide } = await loaded(TOOLS[name].loadGuide());
  return { name, ...(await guide(language)) };
}

/** @param {Page} page */
export function loadGuides(page) {
  return Promise.all(TOOL_NAMES.map((name) => loadGuide(page, name)));
}

/** The examples for the tool in view, the one to start with first. @param {Page} page */
export async function loadExamples(page) {
  const tool = page.toolName;
  const [guides, formats] = await Promise.all([loadGuides(page), loadModule("formats")]);
  const all = guides.flatMap(({ name, examples }) => examples.map((it) => ({ ...it, name })));
  const lent = all.filter(({ alsoFor }) => alsoFor?.includes(tool));
  const own = all.filter(({ name }) => name === tool);
  const reading = [...lent, ...own].map(async ({ name, title, details, text, caption }) => {
    const source = typeof text === "string" ? text : await text();
    const { code } = formats.readAny(source, { tool: name });
    return { title, details, code: caption ? formats.withCaption(code, caption) : code };
  });
  return Promise.all(reading);
}
