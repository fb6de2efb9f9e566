/** @param {import("../page.js").Page} page */
export function show(page) {
  page.notice.clear();
}
