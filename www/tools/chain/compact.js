// The layout for a blog post: the board, with the answer and a few buttons beside it.

import { fill, h } from "../../ui/dom.js";
import { outcome } from "./outcome.js";
import { transport } from "./transport.js";

/** @type {import("./tool.js").BuildLayout} */
export function buildLayout(session) {
  const { root, actions, editable } = session.host;
  const answer = outcome(session);
  const side = h("div", { class: "side" });
  root.append(
    h("div", { class: "chain compact" }, session.board.element, side, transport(session)),
  );
  return (name, mode) => {
    // A puzzle can be played as it is, so there is nothing to try out.
    actions.querySelector("button")?.toggleAttribute("hidden", name === "solve" && !editable);
    fill(side, mode.banner, !mode.hidesOutcome && answer, mode.tools, actions);
  };
}
