// The element that shows one page, in the lesson's language and theme.

import { hasPart, toolFor } from "../../runtime/code.js";
import { setOwner } from "../../runtime/owner.js";

/** The part of a CODE that makes it a puzzle. @type {Record<string, string | undefined>} */
const PUZZLE_TAGS = { chain: "G", tiling: "Z" };

/** @param {string} code */
export function isPuzzle(code) {
  return hasPart(code, PUZZLE_TAGS[toolFor(code)] ?? "");
}

/**
 * @param {import("../../runtime/tool.js").Host} host The lesson's.
 * @param {string} code
 * @param {import("../../runtime/owner.js").Owner} owner
 */
export function pageElement(host, code, owner) {
  const element = document.createElement(`popomino-${toolFor(code)}`);
  setOwner(element, owner);
  const followTheme = () => element.setAttribute("theme", host.isDark() ? "dark" : "light");
  host.onThemeChange(followTheme);
  followTheme();
  element.lang = host.language;
  element.setAttribute("link", code);
  return /** @type {HTMLElement & { ready: Promise<void> }} */ (element);
}
