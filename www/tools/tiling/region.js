// Set: the controls for the region.

import { Button } from "../../ui/controls.js";
import { UndoButtons } from "../../ui/editing.js";
import { Input } from "../../ui/forms.js";
import { Menu } from "../../ui/menu.js";
import { h } from "../../ui/preact.js";
import { DialogButton } from "./dialogs/button.js";

/** @import { Notice, Session, TilingModule } from "./types.js" */

const NAMED_REGIONS = /** @type {const} */ (["holed", "rounded", "slanted", "twins", "diamond"]);

/** @param {{ session: Session, module: TilingModule, notice: Notice }} props */
export function RegionControls({ session, module, notice }) {
  const { t } = session;
  /** @param {import("../../wasm/types.js").TilingEdit} edit */
  const making = (edit) => ({ onClick: () => session.run({ edit }, notice) });
  const presets = module.presets().map(([name, width, height], preset) => {
    const key = NAMED_REGIONS.find((known) => known === name);
    return h(Button, making({ preset }), key ? t(key) : `${width} × ${height}`);
  });
  const paste = h(DialogButton, { session, dialog: "paste" });
  const labels = h(DialogButton, { session, dialog: "labels" });
  return h(
    "div",
    { class: "row toolbar" },
    h(Menu, { label: t("region") }, ...presets, h("hr", {}), paste, labels),
    h(SizeFields, { session, notice }),
    h(Button, making({ fill: true }), t("fill")),
    h(Button, making({ fill: false }), t("clear")),
    h(UndoButtons, { session }),
  );
}

/** @param {{ session: Session, notice: Notice }} props */
function SizeFields({ session, notice }) {
  const { t } = session;
  /** @param {"width" | "height"} side */
  const field = (side) =>
    h(Input, {
      type: "number",
      min: 1,
      "aria-label": t(side),
      title: t(side),
      value: session.view[side],
      onCommit({ valueAsNumber }) {
        const size = { ...session.view, [side]: wholeNumber(valueAsNumber) };
        session.run({ edit: { resize: [size.width, size.height] } }, notice);
      },
    });
  return h("span", { class: "size" }, field("width"), "×", field("height"));
}

/** Whatever was typed, as a number that Rust can take and judge. @param {number} number */
function wholeNumber(number) {
  return Math.min(Math.max(Math.round(number) || 0, 0), 1e9);
}
