// The Shapes tool as a page of a lesson, which has one height. The gallery gets the room that the
// inspector and the picks leave.

import { css } from "../../ui/dom.js";
import { h } from "../../ui/preact.js";
import { Figure } from "./figure.js";
import { Headed } from "./gallery/heading.js";
import { Pager } from "./gallery/pager.js";
import { Inspector } from "./inspector/inspector.js";
import { spoken } from "./words.js";

/** @import { Props } from "./types.js" */

const styles = css`
  .shapes.page {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  .page .list {
    flex: 1;
    gap: 6px;
  }
  .page .pages {
    flex: 1;
    min-height: 120px;
    contain: size;
  }
  .page .headline {
    font-size: 18px;
  }
  /* The lesson has its own words. */
  .page .heading .quiet {
    display: none;
  }
  .small-cards .tile {
    border-radius: 8px;
  }
  .page .small-cards .tile :is(.number, .name) {
    margin: -4px -5px;
    font-size: 9px;
  }
  .page .small-cards .tile :is(.mark, .order) {
    margin: -6px;
    scale: 0.7;
  }
  .page .inspector {
    grid-template-columns: 112px minmax(0, 1fr);
    gap: 4px 14px;
    padding: 8px 12px 0;
  }
  .page .inspector > details {
    grid-column: 1 / -1;
    order: 1;
  }
  .page .facts {
    columns: 210px;
    column-gap: 28px;
    font-size: 13px;
  }
  .page .facts > div {
    min-height: 22px;
    break-inside: avoid;
  }
  .page .poses .figure {
    width: 20px;
    height: 20px;
    margin: 1px;
  }
  /* A phone has room for the name and the symmetry, and their values need no label. */
  @container (max-width: 520px) {
    .page .facts > :nth-child(n + 3),
    .page .facts dt,
    .page .inspector + .list .key {
      display: none;
    }
  }
  .shown-picks .figure {
    display: block;
    width: 28px;
    height: 28px;
  }
`;

/** @param {Props} props */
export function LessonPage({ session }) {
  session.host.adopt(styles);
  return h(
    "div",
    { class: "shapes compact page" },
    h(Inspector, { session }),
    h("div", { class: "list" }, h(Headed, { session }, h(Pager, { session }))),
    session.view.picked.length > 0 && h(Picks, { session }),
  );
}

/**
 * The picks may be of other sizes than the list's, or on another of its pages.
 * @param {Props} props
 */
function Picks({ session }) {
  const { picked } = session.view;
  const label = h("strong", {}, session.t("pickedCount", { count: picked.length }));
  const figures = picked.map((card) =>
    h(
      "span",
      { key: card.rows, role: "img", "aria-label": spoken(session, card) },
      h(Figure, { card, isTight: true }),
    ),
  );
  return h("div", { class: "row shown-picks" }, label, figures);
}
