// What a person does on any page.

import { readFile } from "node:fs/promises";
import { buttonNamed } from "./browser.js";

/** Clicks these buttons in turn. */
export async function press(scope, ...names) {
  for (const name of names) await buttonNamed(scope, name).click();
}

/** Presses keys, such as "ArrowLeft x Control+z". */
export async function pressKeys(page, keys) {
  for (const key of keys.trim().split(" ")) await page.keyboard.press(key);
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+V");
}

export const clipboardText = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
}

/** Gives a dialog's file field a file that holds `content`. */
export function upload(dialog, content, mimeType = "text/plain") {
  const file = { name: "upload", mimeType, buffer: Buffer.from(content) };
  return dialog.locator("input[type=file]").setInputFiles(file);
}

/** The file that the page hands over after `start`. */
export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return readFile(await download.path());
}

export const typeCode = (page, code) => page.evaluate((code) => (location.hash = code), code);

/** Leaves the site, and types its address. */
export async function comeBack(page, hash = "") {
  const address = new URL(`./${hash}`, page.url()).href;
  await page.goto("about:blank");
  await page.goto(address);
}

/** Opens the site again in the same browser. */
export async function anotherTab(page, hash = "") {
  const tab = await page.context().newPage();
  await tab.goto(new URL(`./${hash}`, page.url()).href);
  return tab;
}

/** Has the page deal the same "random" tasks on every run. */
export function seedRandom(page) {
  return page.evaluate(() => {
    let state = 1;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  });
}
