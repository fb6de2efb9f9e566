// Loaded with the page, so it only listens, and imports the rest when something arrives.

import { isTyping } from "../../ui/dom.js";
import { plainCodeIn } from "../../runtime/code.js";
import { loaded } from "../../runtime/errors.js";

/** @import { Page } from "../page.js" */
/** @typedef {{ text: string, files: File[] }} Arrival */

/** @param {Page} page */
export function acceptPasteAndDrop(page) {
  /** @param {Arrival} arrival */
  const receive = (arrival) =>
    page.attempt(async () => (await loaded(import("./dialog.js"))).receive(page, arrival));

  addEventListener("paste", (event) => {
    const picture = pictureOf(event.clipboardData, isTyping(event));
    if (picture) {
      event.preventDefault();
      return scanPicture(page, picture);
    }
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
    const picture = pictureOf(event.dataTransfer);
    const arrival = arrivalOf(event.dataTransfer);
    if (picture) scanPicture(page, picture);
    else if (arrival && !isInDialog(event)) receive(arrival);
  });
}

/**
 * @param {Page} page
 * @param {File} picture
 */
export function scanPicture(page, picture) {
  page.attempt(async () => (await loaded(import("../scan/dialog.js"))).show(page, picture));
}

/** @param {File} file */
export function isPicture(file) {
  return file.type.startsWith("image/");
}

/**
 * The picture that a paste or a drop brings, unless its text is what was meant. A picture may come
 * with its name or its address, while a spreadsheet's cells come with a picture of them.
 * @param {DataTransfer | null} transfer
 * @param {boolean} [isTextWanted] Whether any text is.
 */
function pictureOf(transfer, isTextWanted = false) {
  const text = transfer?.getData("text/plain").trim();
  if (text && (isTextWanted || /[\n\t]/.test(text) || plainCodeIn(text))) return undefined;
  return [...(transfer?.files ?? [])].find(isPicture);
}

/**
 * The text that a paste or a drop brings, if any.
 * @param {DataTransfer | null} transfer
 * @returns {Arrival | undefined}
 */
export function arrivalOf(transfer) {
  if (!transfer || pictureOf(transfer)) return undefined;
  const text = transfer.getData("text/plain") || transfer.getData("text/uri-list");
  const files = [...transfer.files].filter((file) => !isPicture(file));
  return text.trim() || files.length > 0 ? { text, files } : undefined;
}

/** @param {Event} event */
function isInDialog(event) {
  return event.composedPath().some((target) => target instanceof HTMLDialogElement);
}
