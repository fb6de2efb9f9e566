// Drives the playground's Tiling tool.

import { buttonNamed, toolInView } from "./browser.js";

/** `##.##` over `.####`, to be filled with an S4 and two dominoes. */
export const PUZZLE = "1t452RUP932U012132Z045wFMw";

export const rectangle = (width, height) => Array(height).fill("#".repeat(width)).join(" ");

/** Gives a function that opens a region of `#` and `.`, with spaces between its rows, in a mode. */
export function regionOpener(openTool) {
  return async (rows, pieces, mode) => {
    const page = await openTool("Tiling", `pieces: ${pieces}\n${rows.replaceAll(" ", "\n")}`);
    await press(page, mode);
    return page;
  };
}

export const tool = (page) => page.locator("main > popomino-tiling");
export const press = (page, name) => buttonNamed(tool(page), name).click();
export const headline = (page, name) =>
  tool(page).getByRole("heading", { name, exact: true }).waitFor();
export const says = (page, text) => tool(page).getByText(text).filter({ visible: true }).waitFor();
export const result = (page) => toolInView(page).evaluate((element) => element.result);
export const hasFocus = (locator) => locator.evaluate((element) => element.matches(":focus"));
export const chip = (page, name) =>
  tool(page).getByRole("button", { name: new RegExp(`^${name}`) });

export async function centerOf(locator) {
  const box = await locator.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Gives a function from a cell to its place on screen. The rim is too thin to matter. */
export async function cellsOf(scope, columns, rows) {
  const box = await scope.getByRole("application").last().boundingBox();
  return (x, y) => [
    box.x + ((x + 0.5) * box.width) / columns,
    box.y + ((y + 0.5) * box.height) / rows,
  ];
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+V");
}

export async function printedHeadings(page) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  return page.locator(".printout h2").allTextContents();
}

export async function drag(page, from, to, keys = "") {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  for (const key of keys) await page.keyboard.press(key);
  await page.mouse.up();
}

/** As `drag`, with a finger. */
export async function swipe(page, [fromX, fromY], [toX, toY]) {
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: fromX, y: fromY });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touch("touchMove", {
      x: fromX + (toX - fromX) * share,
      y: fromY + (toY - fromY) * share,
    });
  }
  await touch("touchEnd");
}
