// Pasting a region, and adding pieces from a gallery or by painting them.

import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, segmented } from "../../ui/forms.js";
import { Notice } from "../../ui/notice.js";
import { Board } from "./board.js";
import { Session } from "./session.js";
import { pieceTray } from "./tray.js";

/** @import { Full } from "../../runtime/wasm.js" */

const GALLERY_SIZES = ["1", "2", "3", "4", "5", "6", "7"];
const PAD_SIDE = 8;

/** @param {Session} session */
export function pasteRegion(session) {
  const { t, host, editor } = session;
  const notice = new Notice(host);
  const text = h("textarea", { rows: 10, spellcheck: "false", wrap: "off" }, editor.regionText());
  const use = () => {
    /** @type {import("../../runtime/errors.js").Message[]} */
    let notes = [];
    if (!session.edit(() => (notes = editor.readRegion(text.value)), notice)) return;
    dialog.element.close();
    host.notice.showNotes(notes);
  };
  const done = button(t("useRegion"), use, { class: "primary" });
  const dialog = openDialog(host, t("region"), field(t("pasteHelp"), text), notice.element, done);
  text.focus();
  text.select();
}

/**
 * Opens a dialog with an editor of its own, whose changes are no part of the document.
 * @param {Session} session
 * @param {Full} full
 * @param {string} title
 */
function openScratch({ host }, full, title) {
  const body = h("div", { class: "stack" });
  const dialog = openDialog(host, title, body);
  const notice = new Notice(host);
  const scratchHost = { ...host, signal: dialog.signal, notice, changed() {} };
  const scratch = new Session(scratchHost, new full.TilingEditor());
  dialog.signal.addEventListener("abort", () => scratch.editor.free());
  return { scratch, body, notice, close: () => dialog.element.close() };
}

/**
 * @param {Session} session
 * @param {Full} full
 */
export function pickFromGallery(session, full) {
  const { t } = session;
  const { scratch, body, notice } = openScratch(session, full, t("galleryTitle"));
  const kind = session.status.flip ? "free" : "one-sided";
  /** @param {string} size */
  const showSize = (size) => {
    sizes.show(size);
    scratch.edit((editor) => editor.setPieces(kind + size, true));
  };
  const options = GALLERY_SIZES.map((size) => /** @type {[string, string]} */ ([size, size]));
  const sizes = segmented(t("cellsInPiece"), options, showSize);
  showSize("4");

  const added = h("p", { class: "quiet", role: "status" }, t("galleryHelp"));
  /** @param {number} piece */
  const add = (piece) => {
    const { name } = scratch.status.pieces[piece];
    if (!session.edit((editor) => editor.addPiece(name), notice)) return;
    const count = session.status.pieces.find((each) => each.name === name)?.count;
    added.textContent = t("added", { name, count: count ?? "∞" });
  };
  const tray = pieceTray(scratch, {
    countOf: () => 1,
    wire: (chip, piece) => (chip.onclick = () => add(piece)),
  });
  body.append(h("div", {}, sizes.element), added, notice.element, tray);
}

/**
 * @param {Session} session
 * @param {Full} full
 */
export function paintPiece(session, full) {
  const { t } = session;
  const { scratch, body, notice, close } = openScratch(session, full, t("paintTitle"));
  scratch.edit((editor) => {
    editor.setMode("set");
    editor.resize(PAD_SIDE, PAD_SIDE);
    editor.fill(false);
  });
  const add = () => {
    if (session.edit((editor) => editor.addPiece(scratch.editor.paintedName()), notice)) close();
  };
  const pad = new Board(scratch, t("paintTitle"));
  body.append(pad.element, notice.element, button(t("addPiece"), add, { class: "primary" }));
}
