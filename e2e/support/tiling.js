// Drives the playground's Tiling tool.

import { PHONE, buttonNamed, currentAddress, toolInView, useSite } from "./browser.js";
import { useTab } from "./tab.js";

/** `##.##` over `.####`, to be filled with an S4 and two dominoes. */
export const PUZZLE = "1t452RUP932U012132Z045wFMw";

export const rectangle = (width, height) => Array(height).fill("#".repeat(width)).join(" ");

/** Gives a test file its site, and the ways to open a tiling there. */
export function useTiling() {
  const site = useSite();
  const openTool = useTab(site);
  /** Anything that an element takes, in the test's one tab. */
  const open = (link) => openTool("Tiling", link);
  /** A region of `#` and `.`, with spaces between its rows, in a mode. */
  const openRegion = async (rows, pieces, mode) => {
    const page = await open(`pieces: ${pieces}\n${rows.replaceAll(" ", "\n")}`);
    await press(page, mode);
    return page;
  };
  /** The address of `page`, as somebody else gets it. */
  const sendToPhone = async (page, screen) =>
    site.visit(await currentAddress(page), { ...PHONE, viewport: screen ?? PHONE.viewport });
  return { site, open, openRegion, sendToPhone };
}

export const tool = (page) => page.locator("main > popomino-tiling");
const field = (page, label) => tool(page).getByLabel(label, { exact: true });
export const board = (page) => tool(page).getByRole("application");

export async function press(page, ...names) {
  for (const name of names) await buttonNamed(tool(page), name).click();
}

export async function type(page, label, text) {
  await field(page, label).fill(text);
  await page.keyboard.press("Enter");
}

export async function typeRegion(page, text) {
  await press(page, "Region", "Paste text…");
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await press(page, "Use this region");
}

export async function typePieces(page, text) {
  await press(page, "Sets", "Paste drawings…");
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await press(page, "Use these pieces");
}

export const offers = async (page, name) => (await buttonNamed(tool(page), name).count()) > 0;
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

/** As by the browser's own Print, once the module that draws the pages has arrived. */
export async function printedHeadings(page) {
  const isPrinted = () =>
    dispatchEvent(new Event("beforeprint")) && document.querySelector(".printout");
  await page.waitForFunction(isPrinted);
  return page.locator(".printout h2").allTextContents();
}

export async function pressPrint(page) {
  await page.evaluate(() => void (window.print = () => (window.hasPrinted = true)));
  await press(page, "Print or cut", "Print…");
  await page.waitForFunction(() => window.hasPrinted);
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
