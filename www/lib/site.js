// Where the playground is.

/** The folder that holds index.html, embed.html and popomino.js. */
export function siteAddress() {
  return new URL("../", import.meta.url).href;
}

/** @param {string} code */
export function playgroundLink(code) {
  return `${siteAddress()}index.html#${code}`;
}
