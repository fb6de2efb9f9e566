import assert from "node:assert/strict";
import { assertAccessible } from "./browser.js";

/** A theme changes only colours, so the dark one needs only the rules about them. */
export async function assertAccessibleInBothThemes(page) {
  await assertAccessible(page);
  await switchTheme(page, "dark");
  const faults = await page.evaluate(async () => {
    const options = {
      runOnly: ["color-contrast", "link-in-text-block"],
      resultTypes: ["violations"],
    };
    const { violations } = await window.axe.run(options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
  });
  assert.deepEqual(faults, []);
  await switchTheme(page, "light");
}

async function switchTheme(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  const lagging = page.locator(`.popomino:not([data-theme=${colorScheme}])`);
  await lagging.first().waitFor({ state: "detached" });
}
