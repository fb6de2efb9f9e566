// Loaded with the page, so it only listens, and imports the rest when something arrives.

import { isTyping } from "../../ui/dom.js";
import { loaded } from "../../runtime/errors.js";

/** @import { Page } from "../page.js" */
/** @typedef {{ text: string, files: File[] }} Arrival */

/** @param {Page} page */
export function acceptPasteAndDrop(page) {
  /** @param {Arrival} arrival */
  const receive = (arrival) =>
    page.attempt(async () => (await loaded(import("./dialog.js"))).receive(page, arrival));

  addEventListener("paste", (event) => {
    const arrival = arrivalOf(event.clipboardData);
    if (!arrival || event.defaultPrevented || isTyping(event) || isInDialog(event)) return;
    event.preventDefault();
    receive(arrival);
  });

  // Dragging a selection or a link within the page is a slip, not a wish to open it.
  let startedHere = false;
  addEventListener("dragstart", () => (startedHere = true));
  addEventListener("dragend", () => (startedHere = false));
  /** @param {DragEvent} event */
  const isOurs = (event) =>
    !startedHere && (!isTyping(event) || event.dataTransfer?.types.includes("Files"));

  addEventListener("dragover", (event) => {
    if (isOurs(event)) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (event.defaultPrevented || !isOurs(event)) return;
    // Otherwise the browser would leave the page to show what was dropped.
    event.preventDefault();
    const arrival = arrivalOf(event.dataTransfer);
    if (arrival && !isInDialog(event)) receive(arrival);
  });
}

/**
 * What a paste or a drop brings, if anything. Spreadsheets copy a picture along with the text.
 * @param {DataTransfer | null} transfer
 * @returns {Arrival | undefined}
 */
export function arrivalOf(transfer) {
  if (!transfer) return undefined;
  const text = transfer.getData("text/plain") || transfer.getData("text/uri-list");
  const files = [...transfer.files].filter((file) => !(text && file.type.startsWith("image/")));
  return text.trim() || files.length > 0 ? { text, files } : undefined;
}

/** @param {Event} event */
function isInDialog(event) {
  return event.composedPath().some((target) => target instanceof HTMLDialogElement);
}
