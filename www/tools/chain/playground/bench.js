// The board with all that a mode puts around it, and the tabs.

import { classes } from "../../../ui/controls.js";
import { Segmented } from "../../../ui/forms.js";
import { useLifetime } from "../../../ui/hooks.js";
import { Fragment, h, useRef } from "../../../ui/preact.js";
import { EditBoard } from "../edit/input.js";
import { useTop } from "./screen.js";
import { SoundSwitch } from "./sound-switch.js";
import { TABS } from "./tabs.js";

/** @import { Children } from "../../../ui/preact.js" */

/**
 * A stage in the playground, on a screen of some kind.
 * @typedef {import("../types.js").Stage & { tabs: import("./tabs.js").Tabs }
 *   & ReturnType<typeof import("./screen.js").useScreen>} Desk
 */

/**
 * What a mode puts around the board.
 * @typedef {object} Mode
 * @property {string} kind Classes for the whole.
 * @property {import("../edit/input.js").Input} input
 * @property {Children} [besideTabs]
 * @property {Children} [banner] Always in view, even on a phone.
 * @property {Children} tools
 * @property {Children} under What stands under the board, where the thumb is.
 * @property {Children} cards
 */

/**
 * The top row and the board stay from mode to mode, and so keep the focus. The tools and the cards
 * start afresh with each `name`.
 * @param {Desk & { mode: Mode, name: string | number, top: Children }} props
 */
export function Bench({ session, clock, board, mode, name: key, top }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const style = { "--top": useTop(ref) };
  const stage = h(
    "div",
    { class: "stage" },
    h("div", { class: "tool-rack" }, h(Fragment, { key }, mode.tools)),
    h(EditBoard, { session, clock, board, input: mode.input }),
    mode.under && h("div", { class: "under" }, mode.under),
  );
  return h(
    "div",
    { class: classes("chain full", mode.kind), ref, style },
    h("div", { class: "top" }, top, mode.besideTabs),
    mode.banner && h("div", { class: "banner" }, mode.banner),
    stage,
    h("div", { class: "side stack" }, h(Fragment, { key }, mode.cards)),
    h(SoundSwitch, { session }),
  );
}

/**
 * For a tab with no board. The stage's room is kept, so that the tabs stay put.
 * @param {{ desk: Desk, besideTabs?: Children, children?: Children }} props
 */
export function Boardless({ desk, besideTabs, children }) {
  return h(
    "div",
    { class: "chain full" },
    h("div", { class: "top" }, h(TabRow, desk), besideTabs),
    h("div", { class: "stage" }),
    h("div", { class: "across stack" }, children),
  );
}

/** @param {Desk} desk */
export function TabRow({ session: { host, t }, tabs }) {
  // Practice has a row of its own, so the button that was pressed may be gone.
  useLifetime(() => {
    if (!tabs.wereUsed || document.activeElement !== document.body) return;
    const chosen = host.root.querySelector(".top [aria-pressed=true]");
    if (chosen instanceof HTMLElement) chosen.focus({ preventScroll: true });
  });
  /** @param {import("./tabs.js").Tab} tab */
  const labelOf = (tab) => t(tab === "practice" && host.isPart ? "puzzleTab" : `${tab}Tab`);
  return h(Segmented, {
    label: t("mode"),
    options: TABS.map((tab) => /** @type {const} */ ([tab, labelOf(tab)])),
    value: tabs.current,
    onChoose: (tab) => tabs.choose(tab),
  });
}
