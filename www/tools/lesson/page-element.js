// The element that shows one page, in the lesson's language and theme.

import { toolFor } from "../../runtime/code.js";
import { setOwner } from "../../runtime/owner.js";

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
