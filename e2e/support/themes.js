import { assertAccessible } from "./browser.js";

/** A theme changes only colours, so the dark one needs only the rules about them. */
export async function assertAccessibleInBothThemes(page) {
  await assertAccessible(page);
  await switchTheme(page, "dark");
  await assertAccessible(page, { runOnly: ["color-contrast", "link-in-text-block"] });
  await switchTheme(page, "light");
}

async function switchTheme(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  const lagging = page.locator(`.popomino:not([data-theme=${colorScheme}])`);
  await lagging.first().waitFor({ state: "detached" });
}
