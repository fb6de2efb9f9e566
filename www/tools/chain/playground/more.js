// What sits behind "more": special pieces, marks, and edits of the whole board.

import { Button, IconButton } from "../../../ui/controls.js";
import { Checkbox, Select } from "../../../ui/forms.js";
import { useLifetime } from "../../../ui/hooks.js";
import { ARROW_LEFT, ARROW_RIGHT, Icon, MORE } from "../../../ui/icons.js";
import { h, useRef, useState } from "../../../ui/preact.js";
import { BrushButton, COLORS, COMMON_PIECES, ERASER, PieceButton } from "../edit/palette.js";
import { pieceName } from "../words.js";

/** @import { Session } from "../types.js" */

const SPECIAL_PIECES = ["H", "Q", "S", "I", "#"];
const MARKS = /** @type {const} */ ([
  ["ring", "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z"],
  ["dim", "M5 5h14v14H5zM5 12l7-7M5 19L19 5M12 19l7-7"],
]);

/** Each with its label, its icon, and how far it goes right and down. */
const SHIFTS = /** @type {const} */ ([
  ["shiftLeft", ARROW_LEFT, -1, 0],
  ["shiftRight", ARROW_RIGHT, 1, 0],
  ["shiftUp", "M12 19V5M6 11l6-6 6 6", 0, -1],
  ["shiftDown", "M12 5v14M6 13l6 6 6-6", 0, 1],
]);

/**
 * The drawer, and the button that opens it. A brush that is chosen is never out of sight.
 * @param {Session} session
 */
export function useDrawer(session) {
  const { brush, inserts } = session.status.settings;
  const holdsBrush = ![ERASER, ...COMMON_PIECES].includes(brush);
  const [isOpened, setOpened] = useState(false);
  const [startsOpen, setStartsOpen] = useState(holdsBrush || inserts);
  const isOpen = isOpened || startsOpen || holdsBrush;
  const onClick = () => {
    if (holdsBrush) session.changeSettings({ brush: COLORS[0] });
    setOpened(!isOpen);
    setStartsOpen(false);
  };
  const label = session.t("moreTools");
  return {
    opener: h(IconButton, { icon: MORE, label, "aria-expanded": isOpen, onClick }),
    drawer: isOpen && h(Drawer, { session, wasAskedFor: isOpened }),
  };
}

/** @param {{ session: Session, wasAskedFor: boolean }} props */
function Drawer({ session, wasAskedFor }) {
  const { t } = session;
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLifetime(() => wasAskedFor && ref.current?.scrollIntoView({ block: "nearest" }));
  const pieces = SPECIAL_PIECES.map((letter) =>
    h(PieceButton, { session, letter, showsName: true }),
  );
  const marks = MARKS.map(([brush, path]) =>
    h(BrushButton, { session, brush, label: t(brush), showsName: true }, h(Icon, { path })),
  );
  const shifts = SHIFTS.map(([name, icon, right, down]) => {
    const onClick = () => session.run({ edit: { shift: [right, down] } });
    return h(IconButton, { icon, label: t(name), onClick });
  });
  const edits = /** @type {const} */ (["mirror", "settle"]).map((edit) =>
    h(Button, { onClick: () => session.run({ edit }) }, t(edit)),
  );
  return h(
    "section",
    { class: "card stack more", "aria-label": t("moreTools") },
    h("h2", {}, t("specialPieces")),
    h("div", { class: "row", ref }, pieces, marks),
    h("h2", {}, t("wholeBoard")),
    h("div", { class: "row" }, shifts, edits),
    h(ColorSwap, { session }),
    h(Switches, { session }),
  );
}

/** @param {{ session: Session }} props */
function ColorSwap({ session }) {
  const { t } = session;
  const [first, setFirst] = useState(COLORS[0]);
  const [second, setSecond] = useState(COLORS[1]);
  const options = COLORS.map((letter) => /** @type {const} */ ([letter, pieceName(t, letter)]));
  return h(
    "div",
    { class: "row" },
    h(Select, { options, "aria-label": t("firstColor"), value: first, onChoose: setFirst }),
    h(Select, { options, "aria-label": t("secondColor"), value: second, onChoose: setSecond }),
    h(Button, { onClick: () => session.run({ edit: { swapColors: [first, second] } }) }, t("swap")),
  );
}

/** @param {{ session: Session }} props */
function Switches({ session }) {
  const { t, status, view } = session;
  return h(
    "div",
    {},
    h(Checkbox, {
      label: t("inserts"),
      checked: status.settings.inserts,
      onChange: (inserts) => session.changeSettings({ inserts }),
    }),
    h(Checkbox, {
      label: t("showNumbers"),
      checked: view.showsNumbers,
      onChange: (showNumbers) => session.run({ edit: { showNumbers } }),
    }),
    h(Checkbox, {
      label: t("showMarks"),
      checked: view.showsMarks,
      onChange: (showMarks) => session.run({ edit: { showMarks } }),
    }),
  );
}
