// The layout for a blog post or a lesson's page: the board, with words and a few buttons beside it.

import { WidgetActions } from "../../ui/actions.js";
import { classes } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";

/** @import { Children } from "../../ui/preact.js" */

/**
 * @param {object} props
 * @param {import("./types.js").WatchSession} props.session
 * @param {Children} props.board
 * @param {string} [props.kind] Classes for the whole.
 * @param {Children} [props.words]
 * @param {Children} [props.tools] The buttons beside the board.
 * @param {Children} [props.pad] The buttons under the board, where the thumb is.
 * @param {Children} [props.controls] Play, step and scrub, or what stands in for them.
 * @param {Children} [props.below] What a post has room for, and a page has not.
 * @param {boolean} [props.canTry]
 */
export function Compact({ session, board, kind, words, tools, pad, controls, below, canTry }) {
  const { isPage } = session.host;
  const { caption } = session.status;
  const pageCaption =
    caption && h("p", { class: "caption scrolls", dir: "auto", tabIndex: 0 }, caption);
  const side = isPage
    ? [h("div", { class: "words" }, pageCaption, words, controls), tools]
    : [words, tools, h(WidgetActions, { session, canTry })];
  const layout = h(
    "div",
    { class: classes("chain compact", kind, isPage && "page") },
    board,
    h("div", { class: "side" }, side),
    pad,
    !isPage && [controls, below],
  );
  // The styles measure this box.
  return h("div", {}, layout);
}
