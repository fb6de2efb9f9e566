// A list as a file or on the clipboard, if the browser can hold it.

import { button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { copyButton, download } from "../../../ui/export.js";
import { formatNumber } from "../../../runtime/i18n.js";
import { Notice } from "../../../ui/notice.js";
import { loadModule } from "../../../runtime/modules.js";
import { nextTurn } from "../../../runtime/task.js";
import { sheetTitle } from "../words.js";

/** @import { Job } from "../../../runtime/work.js" */
/** @import { Session } from "../types.js" */
/** @typedef {keyof typeof FORMATS} Format */

const MEGABYTE = 1_000_000;
/** A browser keeps a file until it is saved, and a viewer needs many times the size of an SVG. */
const FORMATS = {
  text: { extension: "txt", type: "text/plain", limit: 500 * MEGABYTE },
  json: { extension: "json", type: "application/json", limit: 500 * MEGABYTE },
  square: { extension: "json", type: "application/json", limit: 500 * MEGABYTE },
  svg: { extension: "svg", type: "image/svg+xml", limit: 50 * MEGABYTE },
};
const LARGEST_UNASKED = 2 * MEGABYTE;
const LARGEST_COPIED = 5 * MEGABYTE;
/** Pieces are handed over in lumps of this size, which the browser may then move to disk. */
const LUMP = 4 * MEGABYTE;
const SLICE_MILLISECONDS = 10;

/**
 * The list for the clipboard. One that is too long is refused in a dialog, and ends as if cancelled.
 * @param {Session} session
 * @param {Job} job
 */
export async function listText(session, job) {
  const size = session.work.listing.index.fileSize(session.editor, "text");
  if (size <= LARGEST_COPIED) return (await write(session, "text", job)).text();
  refuseSize(session, "text", size, LARGEST_COPIED);
  throw new DOMException("The list is too long to copy.", "AbortError");
}

/**
 * @param {Session} session
 * @param {Format} format
 * @param {Job} job
 */
export async function saveList(session, format, job) {
  const { limit } = FORMATS[format];
  const name = fileName(fileStem(session), format);
  const size = session.work.listing.index.fileSize(session.editor, format);
  if (size > limit) refuseSize(session, format, size, limit);
  else if (size > LARGEST_UNASKED) askFirst(session, format, name, size);
  else download(name, await write(session, format, job));
}

/**
 * @param {Session} session
 * @param {Exclude<Format, "svg">} format
 */
export function savePicked({ editor }, format) {
  const bytes = editor.pickedFile(format);
  const name = fileName("polyominoes-picked", format);
  if (bytes) download(name, blobOf([bytes], FORMATS[format].type));
}

/**
 * @param {string} stem
 * @param {Format} format
 */
function fileName(stem, format) {
  return `${stem}${format === "square" ? "-square" : ""}.${FORMATS[format].extension}`;
}

/**
 * Such as "polyominoes-8-free", or "polyominoes-8-free-mirror-holes-some" with a filter.
 * @param {Session} session
 */
export function fileStem({ view: { n, kind, symmetries, holes, bounds, only, not } }) {
  const filter = [...symmetries, holes && `holes-${holes}`, bounds && `box-${bounds}`];
  const facets = [...only, ...not.map((facet) => `not-${facet}`)];
  return ["polyominoes", n, kind, ...filter, ...facets].filter(Boolean).join("-");
}

/**
 * The command line that writes the list.
 * @param {Session} session
 * @param {Format} format
 */
export function commandFor(session, format) {
  const { view } = session;
  const words = [
    `popomino shapes ${view.n} --kind ${view.kind}`,
    format === "square" ? "--format json --square" : `--format ${format}`,
    view.symmetries.length > 0 && `--symmetry ${view.symmetries.join()}`,
    view.holes && `--holes ${view.holes}`,
    view.bounds && `--box ${view.bounds}`,
    view.only.length > 0 && `--only ${view.only.join()}`,
    view.not.length > 0 && `--not ${view.not.join()}`,
    `-o ${fileName(fileStem(session), format)}`,
  ];
  return words.filter(Boolean).join(" ");
}

/**
 * Says why the page will not, and gives the command that will.
 * @param {Session} session
 * @param {Format} format
 * @param {string} reason
 */
export function refuse(session, format, reason) {
  const { host, t } = session;
  const command = commandFor(session, format);
  const copy = copyButton(host, t("copy"), () => command);
  const advice = [h("p", {}, reason), h("p", {}, t("useCommand"))];
  const actions = h("div", { class: "row" }, copy);
  openDialog(host, t("tooLarge"), ...advice, h("code", { class: "command" }, command), actions);
}

/**
 * @param {Session} session
 * @param {Format} format
 * @param {number} size
 * @param {number} limit
 */
function refuseSize(session, format, size, limit) {
  refuse(session, format, session.t("overLimit", { size: inUnits(size), limit: inUnits(limit) }));
}

/**
 * @param {Session} session
 * @param {Format} format
 * @param {string} name
 * @param {number} size
 */
function askFirst(session, format, name, size) {
  const { host, t } = session;
  const notice = new Notice(host);
  const bar = h("progress", { hidden: true, "aria-label": t("download") });
  /** @param {number} share */
  const onProgress = (share) => (bar.value = share);
  const save = async () => {
    bar.hidden = false;
    start.hidden = true;
    cancel.focus();
    try {
      download(name, await write(session, format, { signal: dialog.signal, onProgress }));
      dialog.element.close();
    } catch (error) {
      notice.showError(error, save);
    }
  };
  const start = button(t("download"), save, { class: "primary" });
  const cancel = button(t("cancel"), () => dialog.element.close());
  const question = h(
    "p",
    {},
    t("fileSize", { name, size: inUnits(size), count: session.work.listing.count }),
  );
  const actions = h("div", { class: "row" }, start, cancel);
  const dialog = openDialog(host, t("download"), question, bar, notice.element, actions);
}

/**
 * Writes the list in short slices. Later edits do not affect it.
 * @param {Session} session
 * @param {Format} format
 * @param {Job} job
 */
async function write(session, format, { signal, onProgress }) {
  const { editor, work } = session;
  const { count } = work.listing;
  const { ShapesFile } = await loadModule("shapes");
  const file = new ShapesFile(editor, work.listing.index, format, sheetTitle(session));
  try {
    const lumps = [];
    let pieces = [file.opening()];
    let bytes = 0;
    let sliceStart = performance.now();
    for (let piece = file.piece(); piece; piece = file.piece()) {
      pieces.push(piece);
      bytes += piece.length;
      if (bytes >= LUMP) {
        lumps.push(blobOf(pieces));
        pieces = [];
        bytes = 0;
      }
      if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue;
      onProgress(file.written() / (count || 1));
      await nextTurn();
      signal.throwIfAborted();
      sliceStart = performance.now();
    }
    return blobOf([...lumps, ...pieces, file.closing()], FORMATS[format].type);
  } finally {
    file.free();
  }
}

/**
 * @param {(Blob | Uint8Array)[]} parts
 * @param {string} [type]
 */
function blobOf(parts, type = "") {
  return new Blob(/** @type {BlobPart[]} */ (parts), { type });
}

/** @param {number} bytes */
function inUnits(bytes) {
  const [unit, size] = bytes >= 1000 * MEGABYTE ? ["GB", 1000 * MEGABYTE] : ["MB", MEGABYTE];
  return `${formatNumber(Number((bytes / size).toPrecision(2)))} ${unit}`;
}
