// The look of the inspector.

import { css } from "../../../ui/dom.js";

export const inspectorStyles = css`
  .inspector {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr));
    gap: 10px 24px;
    scroll-margin-top: 35dvh;
    align-items: start;
  }
  .inspector > :is(strong, .onward) {
    grid-column: 1 / -1;
  }
  /* Whoever filters by the plane has come for its picture. */
  .plane-first > :is(.findings, .onward) {
    order: 1;
  }
  .inspector > .stack {
    gap: 6px;
  }
  .inspector .row button {
    flex: auto;
    padding: 0 10px;
  }
  .pad {
    max-width: 340px;
    border-radius: 6px;
  }
  .pad canvas {
    width: 100%;
  }
  .pad[role="application"] {
    cursor: crosshair;
    touch-action: pan-y pinch-zoom;
    user-select: none;
  }
  .pad.in-use {
    touch-action: pinch-zoom;
  }
  .pad-tools {
    display: flex;
    align-items: center;
    max-width: 340px;
    font-size: 13px;
    line-height: 1.2;
  }
  .pad-tools button {
    border-color: transparent;
  }
  .pad-tools .spring button {
    padding: 0 4px;
    color: var(--accent);
    font-size: 13px;
  }
  .remark {
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .facts {
    margin: 0 0 4px;
  }
  .facts > div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    min-height: 28px;
  }
  .facts dt {
    flex: none;
    color: var(--quiet);
  }
  .facts dd,
  .poses {
    display: flex;
    align-items: center;
    gap: 7px;
    min-width: 0;
    margin: 0;
    text-align: end;
  }
  .shape-name {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
    overflow-wrap: anywhere;
    user-select: all;
  }
  .shape-name:has(wbr) {
    font-size: 13px;
  }
  .poses .figure {
    width: 34px;
    height: 34px;
    margin: 5px 0 5px 5px;
  }
`;
