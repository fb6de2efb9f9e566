// The layout for a blog post: the board, with the answer and a few buttons beside it.

import { h } from "../../ui/dom.js";
import { outcome } from "./outcome.js";
import { transport } from "./transport.js";

/**
 * @param {import("./types.js").Stage<import("./types.js").WatchSession>} stage
 * @param {import("./types.js").Mode} mode
 */
export function buildCompact(stage, { banner, tools, panels = [], hidesOutcome }) {
  const { session, board } = stage;
  const { root, actions } = session.host;
  const side = h(
    "div",
    { class: "side" },
    banner,
    !hidesOutcome && outcome(session),
    tools,
    actions,
  );
  root.append(
    h("div", { class: "chain compact" }, board.element, side, transport(stage), ...panels),
  );
}
