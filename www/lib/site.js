// Where the playground is.

import { SITE } from "./addresses.js";

/** The folder that holds index.html, embed.html and popomino.js. An npm package may have none. */
export function siteAddress() {
  return SITE;
}

/** @param {string} code */
export function playgroundLink(code) {
  return `${SITE}index.html#${code}`;
}
