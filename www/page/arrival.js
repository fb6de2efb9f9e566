// What the bare address shows: the first screen, or else where the person left off.

import { isLoadFailure, loaded } from "../runtime/errors.js";
import { latestOnly } from "../runtime/latest.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { CLOSE } from "../ui/icons.js";
import { keepBare, wasKeptBare } from "./address.js";
import { forgetVisit, lastVisit } from "./last-visit.js";

/** @import { Page } from "./page.js" */

/** Three columns of stairs. `chain/example.rs` knows it too, so that no game begins on it. */
const WELCOME = "1cBP00AS0AS1AS3eZgwS";

/** Ends the first screen that was shown before. */
const nextWelcome = latestOnly(new AbortController().signal);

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
 * It lies over the page, and goes as soon as the person carries on.
 * @param {Page} page
 */
function offerFreshStart(page) {
  const { t } = page;
  const shown = new AbortController();
  const { signal } = shown;
  const accept = () => {
    shown.abort();
    page.attempt(() => startAfresh(page));
  };
  const element = h(
    "aside",
    { class: "notice floating resumed", "aria-label": t("resumed") },
    h("p", {}, t("resumed")),
    button(t("startAfresh"), accept),
    iconButton(CLOSE, t("close"), () => shown.abort()),
  );
  /** @param {Event} event */
  const carryOn = (event) => {
    const isOnItsWayHere = event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key);
    if (!isOnItsWayHere && !event.composedPath().includes(element)) shown.abort();
  };
  for (const type of ["pointerdown", "keydown", "popstate"]) {
    addEventListener(type, carryOn, { signal, capture: true });
  }
  signal.addEventListener("abort", () => element.remove());
  page.root.querySelector("header")?.after(element);
}
