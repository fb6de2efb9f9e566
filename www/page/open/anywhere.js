// Loaded with the page, so it only listens, and imports the rest when something arrives.

/** @param {import("../page.js").Page} page */
export function acceptPasteAndDrop(page) {
  page.notice.clear();
}
