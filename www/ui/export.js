// Getting things out of the page: to the clipboard, or as a file.

import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { commonWords } from "./strings.js";

/** @import { Place } from "./dialog.js" */

const CONFIRMATION_MILLISECONDS = 1500;
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * Copies `text`. Where the clipboard is barred, shows it selected instead, and gives `false`.
 * @param {Place} place
 * @param {string | Promise<string>} text Safari lets only a click itself copy, so text that takes
 *   time to make must be promised there. If the promise is rejected, so is this.
 */
export async function copyText(place, text) {
  try {
    await writeToClipboard(text);
    return true;
  } catch {
    const title = commonWords(place.language)("copyByHand");
    const box = h("textarea", { readonly: true, rows: 13, "aria-label": title }, await text);
    openDialog(place, title, box);
    box.focus();
    box.select();
    return false;
  }
}

/** @param {string | Promise<string>} text */
async function writeToClipboard(text) {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  // Firefox before 127.
  if (!globalThis.ClipboardItem) return navigator.clipboard.writeText(await text);
  const type = "text/plain";
  const blob = text.then((whole) => new Blob([whole], { type }));
  // The caller hears of a rejection from `text`, even if the clipboard never looks at `blob`.
  blob.catch(() => {});
  await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
}

/**
 * A button that copies what `getText` gives, and says so for a moment.
 * @param {Place} place
 * @param {string} label
 * @param {() => string} getText
 * @param {Record<string, unknown>} [properties]
 */
export function copyButton(place, label, getText, properties = {}) {
  const copy = async () => {
    if (!(await copyText(place, getText()))) return;
    element.style.minWidth = `${element.offsetWidth}px`;
    element.textContent = commonWords(place.language)("copied");
    setTimeout(() => (element.textContent = label), CONFIRMATION_MILLISECONDS);
  };
  /** @type {HTMLButtonElement} */
  const element = button(label, copy, { "aria-live": "polite", ...properties });
  return element;
}

/**
 * @param {string} fileName
 * @param {Blob} content
 */
export function download(fileName, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
