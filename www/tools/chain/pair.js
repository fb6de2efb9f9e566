// A move's pair in small, and its place in words.

import { css } from "../../ui/dom.js";
import { h } from "../../ui/preact.js";
import { colorStyles } from "./colors.js";
import { pieceName } from "./words.js";

/** @import { ListedMove } from "../../wasm/types.js" */

export const pairStyles = css`
  ${colorStyles}
  .pair {
    display: flex;
    gap: 1px;
  }
  .pair.upright {
    flex-direction: column;
  }
  .pair span {
    width: 13px;
    height: 13px;
    border-radius: 4px;
    background: var(--piece);
    color: #14172a;
    font: 700 9px/13px var(--font);
    text-align: center;
  }
`;

/** @param {Pick<ListedMove, "colors" | "columns">} props */
export function SmallPair({ colors, columns }) {
  const halves = colors.map((letter) => h("span", { "data-color": letter }, letter));
  const kind = columns[0] === columns[1] ? "pair upright" : "pair";
  return h("span", { class: kind, "aria-hidden": true }, halves);
}

/**
 * @param {import("./types.js").WatchSession["t"]} t
 * @param {ListedMove} move
 */
export function describePlace(t, { number, colors, columns: [column, other] }) {
  const [first, second] = colors.map((letter) => pieceName(t, letter));
  return t(column === other ? "uprightMove" : "flatMove", { number, first, second, column });
}
