import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./support/actions.js";
import { THREE_CHAIN } from "./support/board.js";
import { PHONE, openDialog, toolInView, useSite } from "./support/browser.js";
import { assertAccessibleInBothThemes, assertFitsWidth } from "./support/checks.js";
import { switchTo } from "./support/tab.js";

const site = useSite();

const unfoldCards = (page) =>
  toolInView(page)
    .locator("details")
    .evaluateAll((cards) => cards.forEach((card) => (card.open = true)));

/** Goes through the playground's screens, and calls `check` on each. */
async function tour(page, check) {
  await press(page, "More pieces and tools", "Show step 2");
  await unfoldCards(page);
  await check("painting");
  await page.getByRole("slider", { name: "Position" }).press("Home");
  await page.getByRole("application").press("Delete");
  await page.locator(".triggers li").first().waitFor();
  await check("triggers");
  await press(page, "Play");
  await page.getByText("128 pairs").click();
  await check("playing");
  await press(page, "Menu");
  await check("the menu");
  await page.keyboard.press("Escape");
  await openDialog(page, "Help");
  await page.getByRole("dialog").getByText("Turn clockwise").waitFor();
  await check("help");
  await page.keyboard.press("Escape");
  for (const tab of ["Shapes", "Tiling"]) {
    await switchTo(page, tab);
    await check(tab);
  }
}

test("axe finds nothing, in either theme", async () => {
  const page = await site.playground(THREE_CHAIN);
  await tour(page, () => assertAccessibleInBothThemes(page));
});

test("on a phone every target is 44 px, and nothing scrolls sideways", async () => {
  const page = await site.playground(THREE_CHAIN, { ...PHONE, deviceScaleFactor: 1 });
  const targets = page.locator(
    "button, select, summary, label.check, .field input, .transport input",
  );
  await tour(page, async (screen) => {
    const tooSmall = await targets.evaluateAll((elements) => {
      const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.5;
      return elements
        .filter((each) => isSmall(each.getBoundingClientRect()))
        .map((each) => each.outerHTML);
    });
    assert.deepEqual(tooSmall, [], screen);
    await assertFitsWidth(page, screen);
  });
});
