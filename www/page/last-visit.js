// Where the person left off, kept in the browser's storage for their next visit.

import { toolFor } from "../runtime/code.js";
import { storage } from "../runtime/storage.js";
import { isDraft } from "./saved/drafts.js";

/** @typedef {import("../runtime/widget.js").Visit & { caption?: string }} Visit */

const KEY = "popomino.last";

/**
 * @param {string} [tool] Without it, whichever was last in view.
 * @returns {Visit | undefined}
 */
export function lastVisit(tool) {
  const { code, bookmark, caption = "" } = Object(storage.read(tool ? `${KEY}.${tool}` : KEY));
  if (!code || typeof code !== "string") return undefined;
  return { code, bookmark, caption: String(caption) };
}

/**
 * A reader who follows a lesson's link again goes on from their page. Its writer, who is checking
 * the link, gets what others will.
 * @param {Visit} visit
 */
export function withReadersPlace(visit) {
  const last = lastVisit("lesson");
  if (visit.bookmark || last?.code !== visit.code) return visit;
  return Object(last.bookmark).mode === "read" && !isDraft(last.code) ? last : visit;
}

/** @param {Visit} visit */
export function rememberVisit({ code, bookmark, caption }) {
  keep(toolFor(code), { code, bookmark, caption });
}

/** @param {string} tool The one in view. */
export function forgetVisit(tool) {
  keep(tool, undefined);
}

/**
 * @param {string} tool
 * @param {Visit | undefined} visit
 */
function keep(tool, visit) {
  for (const key of [KEY, `${KEY}.${tool}`]) storage.write(key, visit);
}
