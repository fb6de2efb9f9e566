// The inspector's grid, painted by pointer or by keyboard.

import { h } from "../../../ui/dom.js";
import { cursorKeys, followPointer } from "../../../ui/editing.js";
import { editorSurface } from "../../../ui/surface.js";

/** @param {import("../types.js").Session} session */
export function pad(session) {
  const { host, t } = session;
  const surface = editorSurface(session);
  session.watch(() => {
    surface.canvas.style.aspectRatio = `${session.glance.width} / ${session.glance.height}`;
  });
  if (!host.editable) return h("div", { class: "pad" }, surface.canvas);

  const status = h("span", { class: "for-screen-readers", role: "status" });
  const properties = { class: "pad", role: "application", tabindex: 0, "aria-label": t("padKeys") };
  const element = h("div", properties, surface.canvas, status);
  const announce = () => {
    const {
      cursor: [x, y],
      isPainted,
    } = session.glance;
    status.textContent = t(isPainted ? "cellPainted" : "cellEmpty", { column: x + 1, row: y + 1 });
  };
  followPointer(session, element, surface, host.signal);
  // The gallery has the arrows too, so each needs the focus.
  const labels = { move: t("keyMove"), press: t("keyChoose"), erase: t("keyErase") };
  cursorKeys(session, element, host.signal, { ...labels, isFocusNeeded: true, onKey: announce });
  return element;
}
