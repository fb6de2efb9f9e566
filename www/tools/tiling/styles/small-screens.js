// What changes on a phone. It overrides the other sheets, so it comes last.

import { css } from "../../../ui/dom.js";

export const smallScreenStyles = css`
  @media (max-width: 890px), (max-height: 480px) {
    .full .brief,
    .full .for-player {
      display: block;
    }
  }
  @media (max-width: 890px) {
    /* The answer stands beside the tabs already. */
    .full .choosing {
      order: -1;
    }
    /* In the flow, its going would move the pieces' controls. At the top it would hide the toolbar. */
    .full .stage > .notice:not(:empty) {
      position: fixed;
      z-index: 4;
      inset: auto 4px 4px;
      border: 1px solid;
    }
  }
  /* A phone on its side gives the board its whole height, and has the controls beside it. */
  @media (min-width: 561px) and (max-height: 480px) {
    .tiling.full,
    .tiling.full:has(.board[data-mode="play"]) {
      --tallest: calc(100svh - 64px);
      display: grid;
      grid-template: auto auto auto 1fr auto / minmax(0, 1fr) 310px;
      gap: 6px 12px;
    }
    .full .stage {
      display: contents;
    }
    .full .stage > .board {
      grid-area: 1 / 1 / 5;
    }
    .full .side {
      grid-area: 5 / 1 / auto / -1;
    }
    .full .modes {
      flex-wrap: wrap;
    }
    .full .play {
      gap: 6px;
    }
    /* Here the board is beside the tray. */
    .full .crowded {
      grid: none / repeat(auto-fill, minmax(var(--chip), 1fr));
      max-height: calc(100svh - 190px);
    }
    .full .draggable.crowded .chip {
      touch-action: pan-y;
    }
  }
  @media (max-width: 480px) {
    .tiling,
    .tiling.full,
    .popomino .scratch {
      --chip: 46px;
      row-gap: 8px;
    }
    .stage,
    .play {
      gap: 8px;
    }
    .toolbar {
      gap: 6px;
    }
    /* A lesson's page has room for this or for the headline. */
    .lesson-page .help {
      display: none;
    }
    .toolbar.supply {
      flex-wrap: nowrap;
      line-height: 1.15;
    }
    .supply :is(input, button) {
      flex: none;
    }
    .modes:not(.for-player) .brief {
      font-size: 15px;
    }
    .tiling .card {
      padding-inline: 14px;
    }
    .headline {
      font-size: 24px;
    }
    .answer .words {
      min-height: 50px;
    }
  }
`;
