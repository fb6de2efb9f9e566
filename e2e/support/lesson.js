// Writing a lesson in the playground.

import { buttonNamed, pressInHeader } from "./browser.js";

/** A lesson and its page may both have a button of one name. */
export async function pressLast(scope, ...names) {
  for (const name of names) await buttonNamed(scope, name).filter({ visible: true }).last().click();
}

/** Opens a document, and makes it the first page of a lesson. */
export async function lessonAround(site, code, options) {
  const page = await site.playground(code, options);
  await pressInHeader(page, "Add a page, to make a lesson");
  await page.locator(".desk .popomino > div:not(.notice)").waitFor();
  return page;
}
