// The layout for a blog post or a lesson's page: the board, with words and a few buttons beside it.

import { h } from "../../ui/dom.js";
import { outcome } from "./outcome.js";
import { transport } from "./transport.js";

/**
 * @param {import("./types.js").Stage<import("./types.js").WatchSession>} stage
 * @param {import("./types.js").Mode & { kind?: string, controls?: HTMLElement | false }} mode
 *   `kind` is a class for the whole, and `controls` stand in for play, step and scrub.
 */
export function buildCompact(stage, mode) {
  const { session, board } = stage;
  const { root, actions, isPage } = session.host;
  const { banner, tools, pad, panels = [], hidesOutcome, kind = "" } = mode;
  const { controls = transport(stage) } = mode;
  const words = [banner, !hidesOutcome && outcome(session)];
  const { caption } = session.status;
  const pageCaption = caption && h("p", { class: "caption", dir: "auto" }, caption);
  const side = isPage
    ? [h("div", { class: "words" }, pageCaption, ...words, controls), tools]
    : [...words, tools, actions];
  root.append(
    h(
      "div",
      { class: `chain compact ${kind} ${isPage ? "page" : ""}` },
      board.element,
      h("div", { class: "side" }, ...side),
      pad,
      ...(isPage ? [] : [controls, ...panels]),
    ),
  );
}
