// The documents that the person has edited or had made. Opening a link or clearing a board takes the
// place of what was on screen, and that must not be the end of unsaved work.

import { CHECK_LENGTH } from "../../generated/formats.js";
import { storage } from "../../runtime/storage.js";
import { suggestedName } from "./name.js";

/** @import { Item } from "./store.js" */

/**
 * A run of edits, which has one draft. Opening or discarding something starts another.
 * @typedef {object} Run
 * @property {string} [draft] The CODE that its next draft replaces.
 * @property {string} [opened] The CODE that it was opened on, if that is nobody's unsaved work.
 * @property {string} [remains] What was left by the discarding that started it.
 */

const KEY = "popomino.drafts";
/** In characters, for all but the newest. The rest of the storage is for what is saved on purpose. */
const ROOM = 200_000;

/** @param {import("../page.js").Page} page */
export function keepDrafts(page) {
  /** By the check that ends a CODE, for Undo and Redo to find their way. @type {Map<string, Run>} */
  const runs = new Map();
  /** @type {Run} */
  let run = {};
  /** None during a visit, whose puzzle is nobody's work. @type {string | undefined} */
  let shown;

  page.addEventListener("change", () => {
    const before = shown;
    const session = page.tool?.session;
    shown = session?.status.isVisiting ? undefined : session?.editor.code();
    if (!session || !shown || shown === before) return;
    const check = shown.slice(-CHECK_LENGTH);
    const known = runs.get(check);
    const hasArrived = page.isNavigating || !before;
    if (hasArrived) run = known?.draft === shown ? known : runFrom(shown);
    else if (session.lastTurn === "discard") run = { remains: shown };
    else if (session.lastTurn === "retrace" && known && known !== run) {
      if (run.remains === before) replaceDraft(before);
      run = known;
    }
    runs.set(check, run);
    if (hasArrived || shown === run.opened) return;
    keepDraft(suggestedName(page), shown, run.draft);
    run.draft = shown;
  });
}

/**
 * @param {string} name
 * @param {string} code
 * @param {string} [outdated] The CODE of the draft that it replaces.
 */
export function keepDraft(name, code, outdated) {
  replaceDraft(outdated, { name, code, savedAt: new Date().toJSON() });
}

/**
 * The newest first. Storage may hold anything, so they are yet to be checked.
 * @returns {unknown[]}
 */
export function storedDrafts() {
  const drafts = storage.read(KEY);
  return Array.isArray(drafts) ? drafts : [];
}

/** @param {string} code */
export function isDraft(code) {
  return storedDrafts().some((draft) => Object(draft).code === code);
}

/**
 * @param {string} code
 * @returns {Run}
 */
function runFrom(code) {
  return isDraft(code) ? { draft: code } : { opened: code };
}

/**
 * @param {string | undefined} outdated A CODE.
 * @param {Item} [draft]
 */
function replaceDraft(outdated, draft) {
  const kept = /** @type {unknown[]} */ (draft ? [draft] : []);
  let room = ROOM;
  for (const other of storedDrafts()) {
    const size = JSON.stringify(other).length;
    if (size > room || [outdated, draft?.code].includes(Object(other).code)) continue;
    kept.push(other);
    room -= size;
  }
  storage.write(KEY, kept);
}
