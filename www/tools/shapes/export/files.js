// A list as a file or on the clipboard, if the browser can hold it.

import { formatNumber } from "../../../runtime/i18n.js";
import { loadModule } from "../../../runtime/modules.js";
import { nextTurn } from "../../../runtime/task.js";
import { Button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { CopyButton, download } from "../../../ui/export.js";
import { useFollow } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { Fragment, h, useState } from "../../../ui/preact.js";
import { useQuestion } from "../question.js";
import { sheetTitle } from "../words.js";

/** @import { Job } from "../../../runtime/work.js" */
/** @import { Props, Session } from "../types.js" */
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
function commandFor(session, format) {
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
  const copy = h(
    CopyButton,
    { place: host, getText: () => commandFor(session, format) },
    t("copy"),
  );
  openDialog(host, { title: t("tooLarge") }, () => [
    h(Refusal, { session, format, reason }),
    h("div", { class: "row" }, copy),
  ]);
}

/** @param {Props & { format: Format, reason: string }} props */
export function Refusal({ session, format, reason }) {
  return h(
    Fragment,
    {},
    h("p", {}, reason),
    h("p", {}, session.t("useCommand")),
    h("code", { class: "command" }, commandFor(session, format)),
  );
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
