// The look of "How they are found".

import { css } from "../../../ui/dom.js";

export const walkthroughStyles = css`
  .walkthrough {
    --dialog-width: 640px;
  }
  .stage {
    display: grid;
    grid-template-columns: min(190px, 40%) 1fr;
    gap: 18px;
    min-height: 190px;
    align-items: start;
  }
  .stage canvas {
    width: 100%;
    aspect-ratio: 1;
  }
  .finding {
    font-size: 22px;
    font-weight: 700;
  }
  .finding[data-finding="kept"] {
    color: var(--good);
  }
  .transport input {
    flex: 1 1 90px;
    width: 90px;
  }
  .totals {
    gap: 6px;
    font-size: 13px;
  }
  .totals > span {
    flex-basis: 100%;
  }
  .totals button {
    padding: 0 10px;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
  /* The buttons stay put as their numbers grow. */
  .totals strong {
    min-width: var(--longest);
  }
  .totals button[aria-current="true"] {
    border-color: var(--accent);
    background: var(--tint);
  }
  .kept {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(58px, 1fr));
    grid-auto-rows: 62px;
    gap: 4px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .kept .number {
    top: 2px;
    left: 6px;
    font-size: 11px;
  }
  .kept .figure {
    top: 22%;
  }
  .aside {
    display: flex;
    align-items: center;
    gap: 14px;
    padding: 8px 14px;
    border-radius: 10px;
    background: var(--page);
    font-size: 14px;
  }
  .aside .figure {
    flex: none;
    width: 56px;
  }
`;
