// The browser's local storage, as a test needs it.

/** Leaves no room for one more character, by filling the entry `key`. */
export function fillStorage(page, key = "filler") {
  return page.evaluate((key) => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(key, (localStorage.getItem(key) ?? "") + "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  }, key);
}

/** The CODEs under "Edited lately", the newest first. */
export function storedDrafts(page) {
  const codes = () =>
    JSON.parse(localStorage.getItem("popomino.drafts") ?? "[]").map((it) => it.code);
  return page.evaluate(codes);
}

/** As a browser that forbids it does, from the next load on. */
export function blockStorage(page) {
  return page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
}
