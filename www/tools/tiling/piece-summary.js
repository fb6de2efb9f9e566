// The pieces beside an answer: what there is, and what is left over.

import { formatNumber } from "../../runtime/i18n.js";
import { Button } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";
import { Tray } from "./tray.js";

/** @import { Session } from "./types.js" */

/** @param {import("./types.js").BoardProps} props */
export function PieceSummary({ session, board }) {
  const onClick = () => {
    session.run({ mode: "set" });
    board.ref.current?.focus({ preventScroll: true });
  };
  return h(
    "div",
    { class: "card stack" },
    h(Areas, { session }),
    h(Tray, { session, number: "count" }),
    h("div", {}, h(Button, { onClick }, session.t("change"))),
    h(Surplus, { session }),
  );
}

/** @param {{ session: Session }} props */
export function LeftOver({ session }) {
  if (!isLeftOverShown(session)) return null;
  const label = session.t("leftOver");
  const tray = h(Tray, { session, number: "left", label });
  return h("div", { class: "left-over" }, h("p", { class: "quiet" }, label), tray);
}

/** @param {Session} session */
function isLeftOverShown({ status, view }) {
  const isAnyLeft = view.pieces.some((piece) => piece.left);
  return status.mode === "solutions" && view.hasTiling && view.goal === "fit" && isAnyLeft;
}

/**
 * Says that pieces will be left over. It comes and goes as counts are changed, and a page that is
 * scrolled to its end would move with it, so in Set it keeps its room.
 * @param {{ session: Session }} props
 */
export function Surplus({ session }) {
  const { t, status, view } = session;
  const applies = view.hasTiling && view.hasSurplus && !isLeftOverShown(session);
  if (!applies && status.mode !== "set") return null;
  return h("p", { class: "quiet", style: { visibility: applies ? "" : "hidden" } }, t("surplus"));
}

/** @param {{ session: Session }} props */
export function Areas({ session: { t, view } }) {
  const { area, pieceArea } = view;
  /** @type {(label: string, cells: number | null) => import("../../ui/preact.js").VNode} */
  const figure = (label, cells) => {
    const amount = cells === null ? "∞" : formatNumber(cells);
    return h("span", {}, h("small", {}, label), h("strong", {}, amount));
  };
  return h(
    "p",
    { class: "areas" },
    figure(t("regionArea"), area),
    h("span", { class: "sign" }, comparison(area, pieceArea ?? Infinity)),
    figure(t("pieceArea"), pieceArea),
  );
}

/**
 * @param {number} left
 * @param {number} right
 */
function comparison(left, right) {
  if (left === right) return "=";
  return left < right ? "<" : ">";
}
