// What the bare address shows: the first screen, or else where the person left off.

import { plainCodeIn } from "../runtime/code.js";
import { isLoadFailure } from "../runtime/errors.js";
import { latestOnly } from "../runtime/latest.js";
import { loadModule } from "../runtime/modules.js";
import { FIRST_TOOL, TOOLS } from "../tools/table.js";
import { keepBare, wasKeptBare } from "./address.js";
import { forgetVisit, lastVisit } from "./last-visit.js";

/** @import { Page } from "./page.js" */

const WELCOME = TOOLS[FIRST_TOOL].start;

/** Ends the first screen that was shown before. */
const nextWelcome = latestOnly();

/** @param {Page} page */
export async function arrive(page) {
  const visit = wasKeptBare() ? undefined : lastVisit();
  if (visit) {
    try {
      if (await page.replace(visit)) page.markResumed();
      return;
    } catch (error) {
      // What was stored is damaged, or of a newer release. Nobody asked for it, so it needs no message.
      if (isLoadFailure(error)) throw error;
    }
  }
  keepBare(WELCOME);
  if (await page.replace({ code: WELCOME })) welcome(page);
}

/**
 * Takes the tool in view to where it starts, and leaves the others alone. Back and Undo return.
 * @param {Page} page
 */
export async function startAfresh(page) {
  const name = page.toolName;
  const { start } = TOOLS[name];
  const code =
    plainCodeIn(start) ?? (await loadModule("formats")).readAny(start, { tool: name }).code;
  await page.open(code);
  scrollTo(0, 0);
  const { tool } = page;
  if (!tool?.welcome) return;
  tool.session.run({ mode: "paint" });
  welcome(page);
  forgetVisit(name);
}

/**
 * The tool keeps its first screen, in any language, until it is left or gets another document.
 * @param {Page} page
 */
function welcome(page) {
  const left = new AbortController();
  const { signal } = left;
  nextWelcome().addEventListener("abort", () => left.abort());
  const editor = page.tool?.session.editor;
  /** @type {Page["tool"]} */
  let greeted;
  const leave = () => {
    left.abort();
    keepBare(undefined);
    greeted?.session.refresh();
  };
  const greet = () => {
    const { tool } = page;
    if (!tool?.welcome || tool === greeted) return;
    greeted = tool;
    if (tool.session.editor === editor) tool.welcome({ leave }, signal);
    else leave();
  };
  page.addEventListener("change", greet, { signal });
  page.addEventListener("open", () => page.tool === greeted && leave(), { signal });
  keepBare(WELCOME);
  greet();
  greeted?.session.refresh();
}
