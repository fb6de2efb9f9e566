// The buttons that choose the brush.

import { loadModule } from "../../../runtime/modules.js";
import { Button, IconButton } from "../../../ui/controls.js";
import { UndoButtons } from "../../../ui/editing.js";
import { useLoaded } from "../../../ui/hooks.js";
import { ERASER as ERASER_ICON, Icon, TRASH } from "../../../ui/icons.js";
import { h, useRef } from "../../../ui/preact.js";
import { pieceName } from "../words.js";

/** @import { Children } from "../../../ui/preact.js" */
/** @import { EditSession } from "../types.js" */

export const ERASER = ".";
export const COLORS = ["R", "G", "B", "Y", "P"];
/** The palette's pieces, in the order of the number keys. */
export const COMMON_PIECES = [...COLORS, "O"];

/** In device pixels: sharp on any screen at the size that the styles give it. */
const SWATCH_SIDE = 90;

/** @param {{ session: EditSession, children?: Children }} props */
export function Palette({ session, children }) {
  const { t } = session;
  const clear = () => session.run({ edit: "clear" });
  return h(
    "div",
    { class: "tools", role: "group", "aria-label": t("palette") },
    COMMON_PIECES.map((letter) => h(PieceButton, { key: letter, session, letter })),
    h(BrushButton, { session, brush: ERASER, label: t("erase") }, h(Icon, { path: ERASER_ICON })),
    h(IconButton, { icon: TRASH, label: t("clear"), onClick: clear }),
    h(UndoButtons, { session }),
    children,
  );
}

/** @param {{ session: EditSession, letter: string, showsName?: boolean }} props */
export function PieceButton({ session, letter, showsName }) {
  const label = pieceName(session.t, letter);
  return h(BrushButton, { session, brush: letter, label, showsName }, h(Swatch, { letter }));
}

/**
 * @param {object} props
 * @param {EditSession} props.session
 * @param {string} props.brush A cell's letter, "ring" or "dim".
 * @param {string} props.label
 * @param {boolean} [props.showsName]
 * @param {Children} [props.children] Its picture.
 */
export function BrushButton({ session, brush, label, showsName, children }) {
  const naming = showsName ? {} : { class: "square", title: label, "aria-label": label };
  const choice = {
    "aria-pressed": session.status.settings.brush === brush,
    onClick: () => session.changeSettings({ brush }),
  };
  return h(Button, { ...naming, ...choice }, children, showsName && label);
}

/**
 * A piece as the board draws it.
 * @param {{ letter: string }} props
 */
export function Swatch({ letter }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLoaded(async () => {
    const { drawPiece } = await loadModule("chain");
    const context = ref.current?.getContext("2d");
    if (context) drawPiece(context, letter, SWATCH_SIDE);
  }, [letter]);
  const size = { width: SWATCH_SIDE, height: SWATCH_SIDE };
  return h("canvas", { key: letter, ref, class: "swatch", "aria-hidden": true, ...size });
}
