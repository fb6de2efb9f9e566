// The name that is offered for what is on screen.

import { TOOLS } from "../../tools/table.js";

/** A longer caption is an explanation, which makes a poor name. */
const LONGEST_TITLE = 30;

/** @param {import("../page.js").Page} page */
export function suggestedName({ tool, toolName, language }) {
  const caption = tool?.session.status.caption.trim() ?? "";
  const title = caption.length <= LONGEST_TITLE ? caption : "";
  return title || tool?.headline?.() || TOOLS[toolName].label[language];
}
