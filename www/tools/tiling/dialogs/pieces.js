// Adding pieces from a gallery, or by painting them.

import { Session } from "../../../runtime/session.js";
import { Button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { undoKeys } from "../../../ui/editing.js";
import { Segmented } from "../../../ui/forms.js";
import { useLifetime } from "../../../ui/hooks.js";
import { Notice, NoticeBox } from "../../../ui/notice.js";
import { Fragment, h, useState } from "../../../ui/preact.js";
import { Board, useBoard } from "../board.js";
import { Tray } from "../tray.js";

/** @import { BareSession, Session as TilingSession, TilingModule } from "../types.js" */

const GALLERY_SIZES = ["1", "2", "3", "4", "5", "6", "7"];
const FIRST_SIZE = "4";
const PAD_SIDE = 8;

/**
 * @typedef {object} ScratchProps
 * @property {TilingSession} session
 * @property {BareSession} scratch An editor of the dialog's own, which is no part of the document.
 * @property {() => void} close
 */

/**
 * @param {TilingSession} session
 * @param {string} title
 * @param {BareSession["editor"]} editor It ends with the dialog.
 * @param {(props: ScratchProps) => import("../../../ui/preact.js").Children} Content
 */
function openScratch(session, title, editor, Content) {
  const { host, t } = session;
  openDialog(host, { title }, ({ close, signal }) => {
    signal.addEventListener("abort", () => editor.free());
    const ref = { current: /** @type {HTMLDivElement | null} */ (null) };
    const scratchHost = {
      ...host,
      // Its keys are those pressed in the dialog, and Undo takes back its own steps.
      get root() {
        return ref.current ?? host.root;
      },
      playground: false,
      history: undefined,
      notice: new Notice(),
      signal,
      changed() {},
    };
    const scratch = new Session(scratchHost, editor, t, undefined);
    return h("div", { class: "stack scratch", ref }, h(Content, { session, scratch, close }));
  });
}

/**
 * @param {TilingSession} session
 * @param {TilingModule} module
 */
export function pickFromGallery(session, module) {
  const editor = new module.TilingEditor();
  editor.run(listing(session, FIRST_SIZE));
  openScratch(session, session.t("galleryTitle"), editor, PieceGallery);
}

/**
 * The command that lists the pieces of `size` cells.
 * @param {TilingSession} session
 * @param {string} size
 * @returns {{ edit: import("../../../wasm/types.js").TilingEdit }}
 */
function listing({ view }, size) {
  const kind = view.freedom === "turnAndFlip" ? "free" : "one-sided";
  return { edit: { pieces: [kind + size, true] } };
}

/** @param {ScratchProps} props */
function PieceGallery({ session, scratch }) {
  const { t, host } = scratch;
  const [size, setSize] = useState(FIRST_SIZE);
  const [status, setStatus] = useState(t("galleryHelp"));
  const sizes = h(Segmented, {
    label: t("cellsInPiece"),
    options: GALLERY_SIZES.map((each) => /** @type {const} */ ([each, each])),
    value: size,
    onChoose(other) {
      scratch.apply(listing(session, other));
      setSize(other);
    },
  });
  /** @param {number} piece */
  const add = (piece) => {
    const { name } = scratch.view.pieces[piece];
    if (!session.run({ edit: { addPiece: name } }, host.notice)) return;
    const alike = session.view.pieces.filter((each) => each.name === name);
    const count = alike.reduce((sum, each) => sum + (each.count ?? Infinity), 0);
    setStatus(t("added", { name, count: count === Infinity ? "∞" : count }));
  };
  return h(
    Fragment,
    {},
    h("div", {}, sizes),
    h("p", { class: "quiet", role: "status" }, status),
    h(Tray, { session: scratch, number: "count", onPress: add }),
    h(NoticeBox, { notice: host.notice, language: host.language }),
  );
}

/**
 * @param {TilingSession} session
 * @param {TilingModule} module
 */
export function paintPiece(session, module) {
  const editor = new module.TilingEditor(module.blankCode(PAD_SIDE));
  editor.run({ mode: "set" });
  openScratch(session, session.t("paintTitle"), editor, PaintPad);
}

/** @param {ScratchProps} props */
function PaintPad({ session, scratch, close }) {
  const { t, host, editor } = scratch;
  const board = useBoard(scratch);
  useLifetime((signal) => {
    undoKeys(scratch, signal);
    // Left on the dialog's Close button, the focus would be out of the reach of the pad's keys.
    queueMicrotask(() => board.ref.current?.focus());
  });
  const add = () => {
    try {
      session.apply({ edit: { addPiece: editor.paintedName() } });
      close();
    } catch (error) {
      host.notice.showError(error);
    }
  };
  return h(
    Fragment,
    {},
    h(Board, { session: scratch, board, label: t("paintTitle") }),
    h(Button, { class: "primary", onClick: add }, t("addPiece")),
    h(NoticeBox, { notice: host.notice, language: host.language }),
  );
}
