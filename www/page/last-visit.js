// Where the person left off, kept in the browser's storage for their next visit.

/** @import { Visit } from "../runtime/widget.js" */

const KEY = "popomino.last";

/** @returns {Visit | undefined} */
export function lastVisit() {
  try {
    const { code, bookmark } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return code && typeof code === "string" ? { code, bookmark } : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Visit} visit */
export function rememberVisit({ code, bookmark }) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ code, bookmark }));
  } catch {
    // Storage is full or blocked. An older visit must not pass for this one.
    forgetVisit();
  }
}

export function forgetVisit() {
  try {
    localStorage.removeItem(KEY);
  } catch {
    // With storage blocked, nothing was kept.
  }
}
