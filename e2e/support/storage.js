// The browser's local storage, as a test needs it.

/** Leaves no room for one more character. */
export function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
}

/** The CODEs under "Edited lately", the newest first. */
export function storedDrafts(page) {
  const codes = () =>
    JSON.parse(localStorage.getItem("popomino.drafts") ?? "[]").map((it) => it.code);
  return page.evaluate(codes);
}
