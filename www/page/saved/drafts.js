// The last few documents that the person has edited. Opening a link or an example takes the place
// of what was on screen, and that must not be the end of unsaved work.

import { suggestedName } from "./name.js";

/** @import { Item } from "./store.js" */

const KEY = "popomino.drafts";
const MOST_DRAFTS = 6;
/** In characters, for all but the newest. The rest of the storage is for what is saved on purpose. */
const ROOM = 200_000;

/** @param {import("../page.js").Page} page */
export function keepDrafts(page) {
  /** None during a visit, whose puzzle is nobody's work. @type {string | undefined} */
  let shown;
  page.addEventListener("change", () => {
    const before = shown;
    const session = page.tool?.session;
    shown = session?.status.isVisiting ? undefined : session?.editor.code();
    if (page.isNavigating || !before || !shown || shown === before) return;
    replaceDraft(before, { name: suggestedName(page), code: shown, savedAt: new Date().toJSON() });
  });
}

/**
 * The newest first. Storage may hold anything, so they are yet to be checked.
 * @returns {unknown[]}
 */
export function storedDrafts() {
  try {
    return Array.from(JSON.parse(localStorage.getItem(KEY) ?? "[]"));
  } catch {
    return [];
  }
}

/**
 * @param {string} before The CODE that the edit was made to.
 * @param {Item} draft
 */
function replaceDraft(before, draft) {
  const isOther = (/** @type {unknown} */ it) => ![before, draft.code].includes(Object(it).code);
  const others = storedDrafts().filter(isOther);
  while (others.length >= MOST_DRAFTS || JSON.stringify(others).length > ROOM) others.pop();
  try {
    localStorage.setItem(KEY, JSON.stringify([draft, ...others]));
  } catch {
    // Storage is full or blocked, which Saved says when it is opened.
  }
}
