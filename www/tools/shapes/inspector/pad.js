// The inspector's grid, painted by pointer or by keyboard.

import { Button, IconButton, classes } from "../../../ui/controls.js";
import { UndoButtons, cursorKeys, followPointer } from "../../../ui/editing.js";
import { useFollow, useLifetime } from "../../../ui/hooks.js";
import { TRASH } from "../../../ui/icons.js";
import { h, useRef, useState } from "../../../ui/preact.js";
import { Canvas, editorSurface } from "../../../ui/surface.js";
import { focusToPad } from "../focus.js";

/** @import { Props, Session } from "../types.js" */

const TEXT_ICON = "M5 7V5h14v2M12 5v14M9 19h6";

/** @param {Props} props */
export function Pad({ session }) {
  const { canvas } = usePadCanvas(session);
  return h("div", { class: "pad" }, canvas);
}

/** @param {Props & { onText: () => void }} props */
export function EditablePad({ session, onText }) {
  const { t } = session;
  const { surface, canvas } = usePadCanvas(session);
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  // A finger that moves up or down scrolls the page, unless the last thing that it did was to paint.
  const [isInUse, setInUse] = useState(false);
  const [hasCursor, setHasCursor] = useState(false);
  useLifetime((signal) => {
    const pad = ref.current;
    const withTools = pad?.parentElement;
    if (!pad || !withTools) return;
    followPointer(session, pad, surface, signal, (phase) => phase === "release" && setInUse(true));
    /** @param {Event} event */
    const onPress = (event) => event.composedPath().includes(withTools) || setInUse(false);
    document.addEventListener("pointerdown", onPress, { capture: true, signal });
    const labels = { move: t("keyMove"), press: t("keyChoose"), erase: t("keyErase") };
    // The gallery has the arrows too, so each needs the focus.
    cursorKeys(session, pad, signal, {
      ...labels,
      isFocusNeeded: true,
      onKey: () => setHasCursor(true),
    });
  });
  const pad = h(
    "div",
    {
      ref,
      class: classes("pad", isInUse && "in-use"),
      role: "application",
      tabIndex: 0,
      "aria-label": t("padKeys"),
      onBlur: () => setHasCursor(false),
    },
    canvas,
    h(
      "span",
      { class: "for-screen-readers", role: "status" },
      hasCursor && h(CursorWords, { session }),
    ),
  );
  return h("div", { class: "stack" }, pad, h(PadTools, { session, onText }));
}

/** @param {Session} session */
function usePadCanvas(session) {
  const [surface] = useState(() => editorSurface(session));
  const style = { aspectRatio: `${session.glance.width} / ${session.glance.height}` };
  return { surface, canvas: h(Canvas, { surface, style }) };
}

/** @param {Props} props */
function CursorWords({ session }) {
  useFollow(session, "glance");
  const { cursor, isPainted } = session.glance;
  const place = { column: cursor[0] + 1, row: cursor[1] + 1 };
  return session.t(isPainted ? "cellPainted" : "cellEmpty", place);
}

/** @param {Props & { onText: () => void }} props */
function PadTools({ session, onText }) {
  const { t, view, glance } = session;
  const start = glance.isCramped
    ? h(Button, { ref: focusToPad, onClick: () => session.run({ look: "growPad" }) }, t("moreRoom"))
    : h("span", { class: "quiet" }, t("paintHere"));
  const onClick = () => session.run({ edit: "clearDrawing" });
  const clear = h(IconButton, { icon: TRASH, label: t("clearDrawing"), ref: focusToPad, onClick });
  return h(
    "div",
    { class: "pad-tools" },
    h("div", { class: "spring" }, start),
    h(UndoButtons, { session }),
    h(IconButton, { icon: TEXT_ICON, label: t("asText"), onClick: onText }),
    view.inspection.cells > 0 ? clear : h("button", { class: "square blank" }),
  );
}
