// The parts of the Shapes tool, as its tests find and use them.

import { readFile } from "node:fs/promises";
import { buttonNamed } from "./browser.js";

export const chooseSize = (page, n) =>
  page.getByLabel("Cells in each shape").selectOption(String(n));
export const headline = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
export const inspector = (page) => page.getByRole("region", { name: "Look up a shape" });
export const inspectorSays = (page, text) =>
  inspector(page).getByText(text, { exact: true }).waitFor();
export const shape = (page, number) =>
  page.getByRole("option", { name: new RegExp(`^${number}:`) });

export async function fromMenu(page, item) {
  await buttonNamed(page, "Save, print").click();
  await buttonNamed(page, item).click();
}

export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return readFile(await download.path());
}

export async function showText(page, text) {
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await buttonNamed(page, "Show").click();
}

/** Keeps every task from the workers, until the function that this gives is called or test `t` ends. */
export async function holdWorkers(t, page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => postMessage.apply(this, message));
    };
    window.releaseWorkers = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held.splice(0)) send();
    };
  });
  const release = () => page.evaluate(() => window.releaseWorkers());
  t.after(() => page.isClosed() || release());
  return release;
}
