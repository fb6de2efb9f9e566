// Where the playground is.

import { SITE } from "./addresses.js";

/** @param {string} code */
export function playgroundLink(code) {
  return `${SITE}index.html#${code}`;
}
