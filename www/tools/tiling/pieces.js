// Set: the controls for the pieces.

import { Button, IconButton } from "../../ui/controls.js";
import { Checkbox, Field, Input } from "../../ui/forms.js";
import { TRASH } from "../../ui/icons.js";
import { Menu } from "../../ui/menu.js";
import { h, useState } from "../../ui/preact.js";
import { DialogButton } from "./dialogs/button.js";
import { Areas, Surplus } from "./piece-summary.js";
import { RuleField } from "./rules.js";
import { Tray, isItem } from "./tray.js";

/** @import { Session } from "./types.js" */

/** Each with its list, and whether its pieces may be flipped. */
const SETS = /** @type {const} */ ([
  ["pentominoes", "free5", true],
  ["oneSidedPentominoes", "one-sided5", false],
  ["tetrominoes", "free4:any", true],
  ["oneSidedTetrominoes", "one-sided4:any", false],
  ["trominoes", "free3:any", true],
  ["dominoes", "I2:any", true],
  ["hexominoes", "free6", true],
]);

/** @param {{ session: Session }} props */
export function PiecesCard({ session }) {
  const { chosen, toggle } = useChoice(session.view.pieces);
  return h(
    "div",
    { class: "card stack choosing" },
    h(Areas, { session }),
    h(Sources, { session }),
    h(Tray, { session, number: "count", chosen, onPress: toggle }),
    h(Supply, { session, chosen }),
    h(Rules, { session, chosen }),
    h(Item, { session, chosen, key: chosen }),
    h(Surplus, { session }),
  );
}

/**
 * The piece that the controls apply to, or `null` for them all. It stays chosen while it is turned,
 * but not once the others have changed, as its place may then be another's.
 * @param {Session["view"]["pieces"]} pieces
 */
function useChoice(pieces) {
  const [choice, setChoice] = useState({ piece: 0, among: "nothing" });
  /** @param {number} piece */
  const around = (piece) => pieces.map(({ rows }, each) => (each === piece ? "*" : rows)).join();
  const chosen = around(choice.piece) === choice.among ? choice.piece : null;
  /** @param {number} piece */
  const toggle = (piece) =>
    setChoice({ piece, among: piece === chosen ? "nothing" : around(piece) });
  return { chosen, toggle };
}

/** @param {{ session: Session }} props */
function Sources({ session }) {
  const { t } = session;
  /** @param {import("../../wasm/types.js").TilingEdit} edit */
  const making = (edit) => ({ onClick: () => session.run({ edit }) });
  const sets = SETS.map(([key, list, flips]) =>
    h(Button, making({ pieces: [list, flips] }), t(key)),
  );
  const paste = h(DialogButton, { session, dialog: "pastePieces" });
  const removeAll = h(Button, making({ removePiece: null }), t("removeAll"));
  return h(
    "div",
    { class: "row" },
    h(Menu, { label: t("sets") }, ...sets, h("hr", {}), paste, removeAll),
    h(DialogButton, { session, dialog: "gallery" }),
    h(DialogButton, { session, dialog: "paintPiece" }),
  );
}

/** @param {{ session: Session, chosen: number | null }} props */
function Supply({ session, chosen }) {
  const { t, view } = session;
  const [countBeforeAny, setCountBeforeAny] = useState("");
  const pieces = chosen === null ? view.pieces : [view.pieces[chosen]];
  const counts = new Set(pieces.map(({ count }) => count));
  const shared = counts.size === 1 ? pieces[0].count : undefined;
  const value = String(shared ?? "");
  /** @param {string} count */
  const supply = (count) => session.run({ edit: { supply: [chosen, count] } });

  const label = chosen === null ? t("copiesOfEach") : t("copiesOf", { name: pieces[0].name });
  const number = h(Input, {
    type: "number",
    min: 1,
    value,
    onCommit: (input) => supply(input.value),
  });
  const any = h(Checkbox, {
    label: t("anyNumber"),
    checked: shared === null,
    onChange(isAny) {
      if (isAny) setCountBeforeAny(value);
      supply(isAny ? "any" : countBeforeAny || "1");
    },
  });
  const remove = h(IconButton, {
    class: "last",
    icon: TRASH,
    label: t("remove"),
    isAvailable: chosen !== null,
    onClick: () => session.run({ edit: { removePiece: chosen } }),
  });
  return h("div", { class: "row toolbar supply" }, h(Field, { label }, number), any, remove);
}

/** @param {{ session: Session, chosen: number | null }} props */
function Rules({ session, chosen }) {
  const { t, view } = session;
  const onClick = () => chosen !== null && session.run({ edit: { turnPiece: chosen } });
  const turn = h(Button, { isAvailable: chosen !== null, onClick }, t("turn"));
  return h(
    "div",
    { class: "rules" },
    h("div", {}, h(RuleField, { session, rule: "freedom" }), view.freedom === "asGiven" && turn),
    h(RuleField, { session, rule: "goal" }),
  );
}

/**
 * The chosen piece's name and value, where there is a bag to pack or some piece has one.
 * @param {{ session: Session, chosen: number | null }} props
 */
function Item({ session, chosen }) {
  const { t, view } = session;
  if (view.goal !== "fit" && !view.pieces.some(isItem)) return null;
  const piece = chosen === null ? undefined : view.pieces[chosen];
  const [name, value] = [piece?.isNamed ? piece.name : "", String(piece?.value ?? "")];
  /** @type {(name: string, value: string) => unknown} */
  const describe = (...words) =>
    chosen !== null && session.run({ edit: { describe: [chosen, ...words] } });
  const nameInput = h(Input, {
    value: name,
    placeholder: piece ? piece.name : t("pressPiece"),
    disabled: !piece,
    onCommit: (input) => describe(input.value, value),
  });
  const valueInput = h(Input, {
    value,
    inputMode: "numeric",
    placeholder: piece ? String(piece.size) : "",
    disabled: !piece,
    onCommit: (input) => describe(name, input.value),
  });
  return h(
    "div",
    { class: "item" },
    h(Field, { label: t("itemName") }, nameInput),
    h(Field, { label: t("itemValue") }, valueInput),
  );
}
