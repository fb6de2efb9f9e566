import assert from "node:assert/strict";
import { test } from "node:test";
import { THREE_CHAIN } from "./support/board.js";
import { PHONE, buttonNamed, openDialog, toolInView, useSite } from "./support/browser.js";
import { assertAccessibleInBothThemes } from "./support/themes.js";

const site = useSite();

const unfoldCards = (page) =>
  toolInView(page)
    .locator("details")
    .evaluateAll((cards) => cards.forEach((card) => (card.open = true)));

/** Goes through the playground's screens, and calls `check` on each. */
async function tour(page, check) {
  await buttonNamed(page, "More pieces and tools").click();
  await buttonNamed(page, "Show step 2").click();
  await unfoldCards(page);
  await check("painting");
  await page.getByRole("slider", { name: "Position" }).press("Home");
  await page.getByRole("application").press("Delete");
  await page.locator(".triggers li").first().waitFor();
  await check("triggers");
  await buttonNamed(page, "Play").click();
  await page.getByText("128 pairs").click();
  await check("playing");
  await buttonNamed(page, "Menu").click();
  await check("the menu");
  await page.keyboard.press("Escape");
  await openDialog(page, "Help");
  await page.getByRole("dialog").getByText("Turn clockwise").waitFor();
  await check("help");
  await page.keyboard.press("Escape");
  for (const [tab, element] of [
    ["Shapes", "shapes"],
    ["Tiling", "tiling"],
  ]) {
    await buttonNamed(page.getByRole("navigation"), tab).click();
    await page.locator(`popomino-${element}:not([hidden])`).waitFor();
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
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, screen);
  });
});
