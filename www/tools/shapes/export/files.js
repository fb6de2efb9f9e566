// A list as a file or on the clipboard, if the browser can hold it.

import { formatNumber } from "../../../runtime/i18n.js";
import { loadModule } from "../../../runtime/modules.js";
import { nextTurn } from "../../../runtime/task.js";
import { Button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { download } from "../../../ui/download.js";
import { useFollow } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { Fragment, h, useState } from "../../../ui/preact.js";
import { listName } from "../filters.js";
import { useQuestion } from "../question.js";
import { sheetTitle } from "../words.js";
import { FORMATS, MEGABYTE, fileName } from "./formats.js";
import { refuse } from "./refusal.js";

/** @import { Job } from "../../../runtime/work.js" */
/** @import { Props, Session } from "../types.js" */
/** @import { Format } from "./formats.js" */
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
  const name = fileName(listName(session.view), format);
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
  const words = t("fileSize", { name, size: inUnits(size), count: session.work.listing.count });
  openDialog(host, { title: t("download") }, ({ close }) => {
    /** @param {Job} job */
    const save = async (job) => {
      download(name, await write(session, format, job));
      close();
    };
    return [h("p", {}, words), h(LargeDownload, { session, save, close })];
  });
}

/** @param {Props & { save: (job: Job) => Promise<void>, close: () => void }} props */
function LargeDownload({ session: { host, t }, save, close }) {
  const [isStarted, setStarted] = useState(false);
  const { question: saving } = useQuestion(isStarted ? save : undefined, [isStarted]);
  useFollow(saving, "progress");
  // Download keeps its room, or Cancel would move under a second press.
  const first = { class: "primary", isAvailable: !isStarted, onClick: () => setStarted(true) };
  return h(
    Fragment,
    {},
    h(
      "div",
      { class: "row" },
      h(Button, first, t("download")),
      h(Button, { onClick: close }, t("cancel")),
    ),
    saving.state === "running" &&
      h("progress", { "aria-label": t("download"), value: saving.share }),
    h(Alert, { language: host.language, error: saving.error, retry: saving.retry }),
  );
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
