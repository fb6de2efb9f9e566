// Pasting a region, its labels or pieces, and adding pieces from a gallery or by painting them.

import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { undoKeys } from "../../ui/editing.js";
import { field, segmented } from "../../ui/forms.js";
import { Notice } from "../../ui/notice.js";
import { numbered, numberedStyles } from "../../ui/source/numbered.js";
import { Session } from "../../runtime/session.js";
import { Board } from "./board.js";
import { freedomField } from "./rules.js";
import { pieceTray } from "./tray.js";

/** @import { TilingModule } from "./types.js" */
/** @typedef {import("./types.js").Session} TilingSession */

const GALLERY_SIZES = ["1", "2", "3", "4", "5", "6", "7"];
const PAD_SIDE = 8;

/** @type {Map<string, string>} */
const drafts = new Map();

/**
 * @typedef {object} TextForm
 * @property {string} title
 * @property {string} help
 * @property {string} action The word on its button.
 * @property {string} start The text that it opens with.
 * @property {(text: string) => import("../../wasm/types.js").TilingEdit} editOf
 * @property {(notice: Notice) => HTMLElement} [more]
 */

/** @param {TilingSession} session */
export function pasteRegion(session) {
  const { t, view } = session;
  const words = { title: t("region"), help: t("pasteHelp"), action: t("useRegion") };
  askForText(session, { ...words, start: view.text, editOf: (region) => ({ region }) });
}

/** @param {TilingSession} session */
export function writeLabels(session) {
  const { t, view } = session;
  const words = { title: t("labelsTitle"), help: t("labelsHelp"), action: t("useLabels") };
  askForText(session, { ...words, start: view.labels, editOf: (labels) => ({ labels }) });
}

/** @param {TilingSession} session */
export function pastePieces(session) {
  const { t, view } = session;
  const drawings = view.pieces.map(({ rows, count }) =>
    count === 1 ? rows : `x${count ?? " any"}\n${rows}`,
  );
  askForText(session, {
    title: t("pieces"),
    help: t("pastePiecesHelp"),
    action: t("usePieces"),
    start: drawings.join("\n\n"),
    editOf: (text) => ({ pieces: [text, session.view.freedom !== "turnOnly"] }),
    // It decides whether a flat and an upright bar are read as one piece.
    more: (notice) => freedomField(session, notice).element,
  });
}

/**
 * @param {TilingSession} session
 * @param {TextForm} form
 */
function askForText(session, { title, help, action, start, editOf, more }) {
  const { host } = session;
  const notice = new Notice(host);
  const text = h("textarea", { rows: 10, spellcheck: "false", wrap: "off" });
  // What was typed and not used comes back, unless the text that it started from has changed.
  const draftName = `${title}\n${start}`;
  text.defaultValue = drafts.get(draftName) ?? start;
  text.addEventListener("input", () => drafts.set(draftName, text.value));
  const lines = numbered(text);
  lines.renumber();
  host.adopt(numberedStyles);
  const use = () => {
    try {
      host.notice.showNotes(session.apply({ edit: editOf(text.value) }).notes);
      drafts.delete(draftName);
      dialog.element.close();
    } catch (error) {
      notice.showError(error);
    }
  };
  const done = button(action, use, { class: "primary" });
  const dialog = openDialog(
    host,
    title,
    field(help, lines.element),
    more?.(notice),
    notice.element,
    done,
  );
  text.focus();
  text.select();
}

/**
 * Opens a dialog with an editor of its own, whose changes are no part of the document.
 * @param {TilingSession} session
 * @param {TilingModule} module
 * @param {string} title
 * @param {string} [code]
 */
function openScratch({ host, t }, module, title, code) {
  const body = h("div", { class: "stack" });
  const dialog = openDialog(host, title, body);
  const notice = new Notice(host);
  // Its keys are those pressed in the dialog.
  const scratchHost = {
    ...host,
    root: body,
    playground: false,
    signal: dialog.signal,
    notice,
    changed() {},
  };
  const scratch = new Session(scratchHost, new module.TilingEditor(code), t, undefined);
  dialog.signal.addEventListener("abort", () => scratch.editor.free());
  return { scratch, body, notice, close: () => dialog.element.close() };
}

/**
 * @param {TilingSession} session
 * @param {TilingModule} module
 */
export function pickFromGallery(session, module) {
  const { t } = session;
  const { scratch, body, notice } = openScratch(session, module, t("galleryTitle"));
  const kind = session.view.freedom === "turnAndFlip" ? "free" : "one-sided";
  /** @param {string} size */
  const showSize = (size) => {
    sizes.show(size);
    scratch.run({ edit: { pieces: [kind + size, true] } });
  };
  const options = GALLERY_SIZES.map((size) => /** @type {[string, string]} */ ([size, size]));
  const sizes = segmented(t("cellsInPiece"), options, showSize);
  showSize("4");

  const added = h("p", { class: "quiet", role: "status" }, t("galleryHelp"));
  /** @param {number} piece */
  const add = (piece) => {
    const { name } = scratch.view.pieces[piece];
    if (!session.run({ edit: { addPiece: name } }, notice)) return;
    const count = session.view.pieces.find((each) => each.name === name)?.count;
    added.textContent = t("added", { name, count: count ?? "∞" });
  };
  const tray = pieceTray(scratch, {
    countOf: () => 1,
    wire: (chip, piece) => (chip.onclick = () => add(piece)),
  });
  body.append(h("div", {}, sizes.element), added, notice.element, tray);
}

/**
 * @param {TilingSession} session
 * @param {TilingModule} module
 */
export function paintPiece(session, module) {
  const { t } = session;
  const { scratch, body, notice, close } = openScratch(
    session,
    module,
    t("paintTitle"),
    module.blankCode(PAD_SIDE),
  );
  scratch.run({ mode: "set" });
  undoKeys(scratch);
  const add = () => {
    try {
      session.apply({ edit: { addPiece: scratch.editor.paintedName() } });
      close();
    } catch (error) {
      notice.showError(error);
    }
  };
  const pad = new Board(scratch, t("paintTitle"));
  body.append(pad.element, notice.element, button(t("addPiece"), add, { class: "primary" }));
  // Left on the dialog's Close button, the focus would be out of the reach of the pad's keys.
  pad.element.focus();
}
