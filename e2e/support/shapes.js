// The parts of the Shapes tool, as its tests find and use them.

import { press } from "./actions.js";
import { toolInView } from "./browser.js";
import { SMALL_DESKTOP, mountAnew } from "./tab.js";

export const PENTOMINOES = "1s2502MOFbh";

export async function openList(site, n, kind = "one-sided") {
  const page = await site.playground(PENTOMINOES, SMALL_DESKTOP);
  await toolInView(page).evaluate(mountAnew, ["", { n, kind }]);
  return page;
}

export const chooseSize = (page, n) =>
  page.getByLabel("Cells in each shape").selectOption(String(n));
export const headline = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
export const inspector = (page) => page.getByRole("region", { name: "Look up a shape" });
export const inspectorSays = (page, text) =>
  inspector(page).getByText(text, { exact: true }).waitFor();
export const shape = (page, number) =>
  page.getByRole("option", { name: new RegExp(`^${number}:`) });

export const fromMenu = (page, item) => press(page, "Save, print", item);

export async function showText(page, text) {
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await press(page, "Show");
}

export async function goTo(page, number) {
  await press(page, "Go to #");
  await page.getByLabel("Number of the shape").fill(number);
  await page.keyboard.press("Enter");
}

export async function pick(page, ...numbers) {
  await press(page, "Pick");
  for (const number of numbers) await shape(page, number).click();
}
