// A field's picture beside its reading, whose cells can be mended.

import { Button, classes } from "../../ui/controls.js";
import { ARROWS } from "../../ui/keys.js";
import { h, useState } from "../../ui/preact.js";
import { Excerpt } from "./excerpt.js";
import { COLUMNS, ROWS } from "./scanning.js";

/** @import { Words } from "./dialog.js" */
/** @import { Field, Scanning } from "./scanning.js" */

const LETTERS = /** @type {const} */ (["R", "G", "B", "Y", "P", "O", "."]);
/** In canvas pixels. */
const CELL = 64;

/** @param {{ scanning: Scanning, t: Words }} props */
export function Palette({ scanning, t }) {
  const brushes = LETTERS.map((letter) => {
    const naming = { "aria-label": t(letter), title: t(letter) };
    const onClick = () => scanning.update({ brush: letter });
    const choice = { "aria-pressed": scanning.brush === letter, onClick };
    return h(Button, { ...naming, ...choice }, h(Piece, { letter }));
  });
  return h("div", { class: "scan-palette", role: "group", "aria-label": t("palette") }, brushes);
}

/** @param {{ letter: string }} props */
function Piece({ letter }) {
  return h("span", { "data-color": letter }, letter === "." ? "·" : letter);
}

/**
 * @param {object} props
 * @param {Scanning} props.scanning
 * @param {Field} props.field
 * @param {OffscreenCanvas} props.source
 * @param {number} props.number
 * @param {Words} props.t
 * @param {() => unknown} props.onOpen
 */
export function Board({ scanning, field, source, number, t, onOpen }) {
  const count = field.cells.filter(({ isUnsure }) => isUnsure).length;
  const size = { width: COLUMNS * CELL, height: ROWS * CELL };
  return h(
    "section",
    { class: "scan-board", "aria-label": t("board", { number }) },
    h(Excerpt, { source, box: field.reading.box, ...size, label: t("excerpt") }),
    h(Cells, { scanning, field, t }),
    h(Button, { class: "primary", onClick: onOpen }, t("openBoard", { number })),
    h("p", { class: "quiet", role: "status" }, count > 0 && t("unsureCount", { count })),
  );
}

/**
 * They are one stop for Tab. Arrows move among them, and a letter or Delete mends one.
 * @param {{ scanning: Scanning, field: Field, t: Words }} props
 */
function Cells({ scanning, field, t }) {
  const { cells } = field;
  const [focused, setFocused] = useState(/** @type {number | undefined} */ (undefined));
  const firstUnsure = cells.findIndex(({ isUnsure }) => isUnsure);
  const stop = focused ?? (firstUnsure < 0 ? cells.length - COLUMNS : firstUnsure);
  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  const onKeyDown = (event) => {
    const arrow = ARROWS[event.key];
    const typed = ["Delete", "Backspace"].includes(event.key) ? "." : event.key.toUpperCase();
    const letter = LETTERS.find((letter) => letter === typed);
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || letter)) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const index = buttons.findIndex((button) => button === event.target);
    if (arrow) buttons[index + arrow[0] + arrow[1] * COLUMNS]?.focus();
    if (letter) field.mend(index, letter);
    scanning.update();
  };
  const buttons = cells.map(({ letter, isUnsure, isMended }, index) => {
    const place = { column: (index % COLUMNS) + 1, row: ROWS - Math.floor(index / COLUMNS) };
    const piece = t(/** @type {(typeof LETTERS)[number]} */ (letter));
    const cell = {
      class: classes(isUnsure && "unsure", isMended && "mended"),
      tabIndex: index === stop ? 0 : -1,
      "aria-label": t(isUnsure ? "unsureCell" : "cell", { ...place, piece }),
      onFocus: () => setFocused(index),
      onClick() {
        // A second tap takes a stray one back.
        if (isMended && letter === scanning.brush) field.unmend(index);
        else field.mend(index, scanning.brush);
        scanning.update();
      },
    };
    return h(Button, cell, h(Piece, { letter }));
  });
  const group = { class: "scan-cells", role: "toolbar", "aria-label": t("reading"), onKeyDown };
  return h("div", group, buttons);
}
