// The builds of the site and of the npm package each replace this file.

/** The folder that holds index.html, embed.html and popomino.js. Empty if there is none. */
export const SITE = new URL("../", import.meta.url).href;

/** Where readers find that folder: POPOMINO_BASE_URL, if the build was given it. */
export const PUBLIC_SITE = SITE;
