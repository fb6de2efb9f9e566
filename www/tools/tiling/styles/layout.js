// Where the tabs, the board and the cards go.

import { css } from "../../../ui/dom.js";

export const layoutStyles = css`
  .tiling,
  .scratch {
    --tallest: 380px;
    --chip: 52px;
  }
  .tiling {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 12px 16px;
  }
  .tiling.full,
  .in-playground .scratch {
    --tallest: max(300px, 100dvh - 260px);
    --chip: 56px;
  }
  .tiling.full {
    max-width: 1100px;
    margin: 0 auto;
    column-gap: 22px;
  }
  .tiling.full:has(.board[data-mode="play"]) {
    --tallest: max(280px, 100dvh - 370px);
  }
  .modes {
    display: flex;
    flex: 0 0 100%;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    min-width: 0;
  }
  .modes .segmented {
    flex: none;
  }
  .for-player {
    display: none;
  }
  .tiling .caption {
    flex: 0 0 100%;
    max-width: none;
    margin: 0;
  }
  .for-player + .caption {
    order: -1;
  }
  .brief {
    display: none;
    overflow: hidden;
    max-height: 2.3em;
    font-size: 18px;
    line-height: 1.15;
    text-overflow: ellipsis;
  }
  .stage {
    flex: 999 1 380px;
    min-width: 0;
  }
  .side {
    flex: 1 1 230px;
    min-width: 0;
  }
  .full .side {
    flex-basis: 432px;
  }

  .board {
    --broadest: var(--across) * 76px;
    position: relative;
    width: min(100%, var(--broadest), var(--tallest) * var(--across) / var(--down));
    aspect-ratio: var(--across) / var(--down);
    margin: 0 auto;
    border-radius: 12px;
    user-select: none;
    -webkit-user-select: none;
  }
  /* The board makes way for the controls, so that a frame need not keep much room for them. */
  .compact .board[data-mode="play"] {
    --broadest: min(var(--across) * 76px, max(300px, var(--across) * 32px));
  }
  .board canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .board[data-mode="set"] {
    cursor: crosshair;
  }
  .board[role="application"] {
    touch-action: pan-y pinch-zoom;
  }
  .scratch .board[role="application"] {
    touch-action: pinch-zoom;
  }
  .board:is([data-mode="solutions"], [data-mode="play"]) {
    cursor: pointer;
  }
  .lesson-page .tiling {
    align-content: start;
  }
  .lesson-page .board {
    --tallest: 320px;
  }
  .lesson-page .tiling:has(.reason) .board,
  .lesson-page .board[data-mode="play"] {
    --tallest: 230px;
  }
  /* A wide lesson has the controls beside the board, so that nothing needs scrolling. */
  @container (min-width: 640px) {
    .lesson-page .tiling:has(.board[data-mode="play"]) {
      display: grid;
      grid-template: auto auto auto 1fr / minmax(0, 1fr) 344px;
    }
    .lesson-page .stage:has(.board[data-mode="play"]) {
      display: contents;
    }
    .lesson-page .board[data-mode="play"] {
      --tallest: clamp(200px, 100svh - 200px, 370px);
      --broadest: var(--across) * 76px;
      grid-area: 1 / 1 / 5;
    }
  }
`;
