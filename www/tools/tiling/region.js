// Set: the controls for the region.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { undoButtons } from "../../ui/editing.js";
import { menu } from "../../ui/menu.js";
import { dialogButton, textDialogs } from "./dialogs.js";
import { showNumber } from "./numbers.js";

/** @import { Session, TilingModule } from "./types.js" */

const NAMED_REGIONS = /** @type {const} */ (["holed", "rounded", "slanted", "twins", "diamond"]);

/**
 * @param {Session} session
 * @param {TilingModule} module
 * @param {import("../../ui/notice.js").Notice} notice
 */
export function regionControls(session, module, notice) {
  const { t } = session;
  const presets = module.presets().map(([name, width, height], index) => {
    const key = NAMED_REGIONS.find((known) => known === name);
    const pick = () => session.run({ edit: { preset: index } }, notice);
    return button(key ? t(key) : `${width} × ${height}`, pick);
  });
  const paste = dialogButton(session, "paste", textDialogs, ({ pasteRegion }) =>
    pasteRegion(session),
  );
  const labels = dialogButton(session, "labels", textDialogs, ({ writeLabels }) =>
    writeLabels(session),
  );
  /** @param {boolean} inside */
  const fillWith = (inside) => () => session.run({ edit: { fill: inside } }, notice);

  const resize = () => {
    const [columns, rows] = [width, height].map((input) => wholeNumber(input.valueAsNumber));
    session.run({ edit: { resize: [columns, rows] } }, notice);
  };
  const [width, height] = [t("width"), t("height")].map((label) =>
    h("input", { type: "number", min: 1, "aria-label": label, title: label, onchange: resize }),
  );
  session.watch(() => {
    const { view } = session;
    showNumber(width, view.width);
    showNumber(height, view.height);
  });
  return h(
    "div",
    { class: "toolbar" },
    menu(t("region"), ...presets, h("hr"), paste, labels),
    h("span", { class: "size" }, width, "×", height),
    button(t("fill"), fillWith(true)),
    button(t("clear"), fillWith(false)),
    ...undoButtons(session),
  );
}

/** Whatever was typed, as a number that Rust can take and judge. @param {number} number */
function wholeNumber(number) {
  return Math.min(Math.max(Math.round(number) || 0, 0), 1e9);
}
