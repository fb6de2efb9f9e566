// Adding pieces from a gallery, or by painting them.

import { Session } from "../../runtime/session.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { undoKeys } from "../../ui/editing.js";
import { segmented } from "../../ui/forms.js";
import { Notice } from "../../ui/notice.js";
import { Board } from "./board.js";
import { pieceTray } from "./tray.js";

/** @import { Session as TilingSession, TilingModule } from "./types.js" */

const GALLERY_SIZES = ["1", "2", "3", "4", "5", "6", "7"];
const PAD_SIDE = 8;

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
