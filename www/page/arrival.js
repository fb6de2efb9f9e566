// What the bare address shows: the first screen, or else where the person left off.

import { isLoadFailure, loaded } from "../runtime/errors.js";
import { latestOnly } from "../runtime/latest.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { keepBare, wasKeptBare } from "./address.js";
import { forgetVisit, lastVisit } from "./last-visit.js";

/** @import { Page } from "./page.js" */

/** Three columns of stairs. `chain/example.rs` knows it too, so that no game begins on it. */
const WELCOME = "1cBP00AS0AS1AS3eZgwS";

/** Ends the first screen that was shown before. */
const nextWelcome = latestOnly();

/** @param {Page} page */
export async function arrive(page) {
  const visit = wasKeptBare() ? undefined : lastVisit();
  if (visit) {
    try {
      if (await page.replace(visit)) offerFreshStart(page);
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
 * Shows the first screen again. Back and Undo return to what was there.
 * @param {Page} page
 */
export async function startAfresh(page) {
  await page.open(WELCOME);
  const { tool } = page;
  if (!tool?.welcome) return;
  tool.session.run({ mode: "paint" });
  welcome(page);
  forgetVisit();
  scrollTo(0, 0);
}

/**
 * Chains keeps its first screen, in any language, until it is left or gets another document.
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
  const learn = () => page.attempt(() => openFirstLesson(page));
  const greet = () => {
    const { tool } = page;
    if (!tool?.welcome || tool === greeted) return;
    greeted = tool;
    if (tool.session.editor === editor) tool.welcome({ learn, leave }, signal);
    else leave();
  };
  page.addEventListener("change", greet, { signal });
  page.addEventListener("open", () => page.tool === greeted && leave(), { signal });
  keepBare(WELCOME);
  greet();
  greeted?.session.refresh();
}

/** @param {Page} page */
async function openFirstLesson(page) {
  const { lessonsFor } = await loaded(import("./examples/lessons/index.js"));
  const [first] = await lessonsFor("chain", page.language);
  await page.open(first.code);
}

/**
 * A line above the tool. It stays while the tool does, so that nothing moves under the pointer.
 * @param {Page} page
 */
function offerFreshStart(page) {
  const { t, tool } = page;
  const accept = button(t("startAfresh"), () => page.attempt(() => startAfresh(page)));
  const element = h("p", { class: "introduction quiet resumed" }, t("resumed"), accept);
  const shown = new AbortController();
  const { signal } = shown;
  const resumedCode = tool?.session.editor.code();
  const follow = () => {
    if (page.tool !== tool) shown.abort();
    else if (tool?.session.editor.code() !== resumedCode) element.style.visibility = "hidden";
  };
  page.addEventListener("change", follow, { signal });
  page.addEventListener("open", () => shown.abort(), { signal });
  signal.addEventListener("abort", () => element.remove());
  page.root.querySelector("main")?.prepend(element);
}
