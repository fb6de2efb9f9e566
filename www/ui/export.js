// Getting text out of the page, by the clipboard.

import { Button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { useHasLasted } from "./hooks.js";
import { h, useState } from "./preact.js";
import { commonWords } from "./strings.js";

/** @import { Place } from "./dialog.js" */

const CONFIRMATION_MILLISECONDS = 1500;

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
    const value = await text;
    /** @param {{ currentTarget: HTMLTextAreaElement }} event */
    const onFocus = ({ currentTarget }) => currentTarget.select();
    const box = { readOnly: true, rows: 13, "aria-label": title, autofocus: true, value, onFocus };
    openDialog(place, { title }, () => h("textarea", box));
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
 * @param {import("./controls.js").ButtonProps & { place: Place, getText: () => string }} props
 */
export function CopyButton({ place, getText, children, ...props }) {
  const [copied, setCopied] = useState(/** @type {{ minWidth: string } | undefined} */ (undefined));
  const isForgotten = useHasLasted(Boolean(copied), CONFIRMATION_MILLISECONDS, copied);
  /** @param {{ currentTarget: HTMLElement }} event */
  const onClick = async ({ currentTarget: { offsetWidth } }) => {
    if (await copyText(place, getText())) setCopied({ minWidth: `${offsetWidth}px` });
  };
  const label = copied && !isForgotten ? commonWords(place.language)("copied") : children;
  return h(Button, { "aria-live": "polite", style: copied, onClick, ...props }, label);
}
