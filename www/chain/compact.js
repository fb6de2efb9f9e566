// The layout for a blog post: the board, with the answer and a few buttons beside it.

import { fill, h } from "../lib/dom.js";
import { outcome } from "./outcome.js";
import { transport } from "./transport.js";

/** @type {import("./tool.js").BuildLayout} */
export function buildLayout(session) {
  const { root, actions } = session.host;
  const answer = outcome(session);
  const side = h("div", { class: "side" });
  root.append(
    h("div", { class: "chain compact" }, session.board.element, side, transport(session)),
  );
  return (_name, mode) => {
    fill(side, mode.banner, !mode.hidesOutcome && answer, mode.tools, actions);
  };
}
