import { css } from "../../ui/dom.js";

export const styles = css`
  .tiling {
    --tallest: 380px;
    --chip: 52px;
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 12px 16px;
  }
  .tiling.full {
    --tallest: max(300px, 100dvh - 260px);
    --chip: 56px;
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
  .for-player,
  .for-player .segmented {
    display: none;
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
    touch-action: pinch-zoom;
  }
  .board:is([data-mode="solutions"], [data-mode="play"]) {
    cursor: pointer;
  }

  .toolbar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .toolbar .last {
    margin-left: auto;
  }
  .toolbar input[type="number"] {
    width: 66px;
    padding-right: 4px;
  }
  .size {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .place {
    padding-left: 4px;
    font-variant-numeric: tabular-nums;
  }
  .help {
    font-size: 13px;
  }
  .supply .field {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .supply .field > span {
    color: inherit;
    font-size: inherit;
    overflow-wrap: anywhere;
  }

  .rules {
    display: grid;
    gap: 8px;
  }
  .rules > div {
    display: flex;
    align-items: end;
    gap: 8px;
  }
  .rules > div > .field {
    flex: 1;
  }
  .field.date {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .left-over {
    display: grid;
    gap: 6px;
  }
  .left-over .used {
    display: none;
  }

  .tray {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--chip), 1fr));
    gap: 6px;
  }
  .chip {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 0;
    padding: 4px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--card);
    user-select: none;
    -webkit-user-select: none;
  }
  .chip canvas {
    width: 100%;
    max-width: 52px;
    pointer-events: none;
  }
  .chip small {
    position: absolute;
    right: 2px;
    bottom: 2px;
    padding: 0 3px;
    border-radius: 6px;
    background: var(--card);
    font-size: 12px;
    font-weight: 600;
    line-height: 1.2;
  }
  .chip.used {
    border-style: dashed;
    background: none;
  }
  .chip.used canvas {
    opacity: 0.55;
    filter: grayscale(1);
  }
  .draggable .chip:not(.used) {
    cursor: grab;
    touch-action: none;
  }
  .play {
    --chip: 44px;
    position: relative;
    container-type: inline-size;
  }
  @media (pointer: coarse) {
    /* A swipe along the tray scrolls it, and one towards the board carries a piece. */
    .crowded {
      grid-template: auto auto / none;
      grid-auto-columns: clamp(44px, 100% / 6.5 - 3px, 60px);
      grid-auto-flow: column;
      overflow-x: auto;
      margin: -2px;
      padding: 2px;
    }
    .draggable.crowded .chip {
      touch-action: pan-x;
    }
  }
  /* Six targets fit across a post on a small phone. */
  @container (max-width: 370px) {
    .play .toolbar,
    .play .tray {
      gap: 3px;
    }
  }
  @container (max-width: 335px) {
    .play .last {
      padding: 0;
    }
    .play .last span {
      display: none;
    }
  }
  .carried {
    position: absolute;
    top: -40px;
    left: -40px;
    pointer-events: none;
  }
  .carried canvas {
    width: 80px;
  }
  .hint:not(:has(.row:not([hidden]), :is(.verdict, .notice):not(:empty))) {
    position: absolute;
  }
  .hint {
    display: grid;
    gap: 8px;
  }
  .verdict:not(:empty) {
    padding: 9px 14px;
    border-radius: 10px;
    background: var(--tint);
  }
  .verdict[data-kind="good"] {
    background: var(--good-tint);
    color: var(--good);
  }
  .verdict[data-kind="bad"] {
    background: var(--bad-tint);
    color: var(--bad);
  }

  .answer .words {
    min-height: 62px;
    overflow-wrap: anywhere;
  }
  .answer .words:focus {
    outline: none;
  }
  /* Room for a reason and a button, or the pieces' controls below would move with every answer. */
  .tiling:has(.board[data-mode="set"]) .answer {
    box-sizing: content-box;
    min-height: 136px;
  }
  .answer > button,
  .answer .search > :not(:empty) {
    margin-top: 10px;
  }
  .without-bar > .row,
  .compact .stage:has(.play:not([hidden]) .verdict:not(:empty)) .help {
    display: none;
  }
  .compact:has(.board[data-mode="play"]) .words {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
    min-height: 0;
  }
  .compact:has(.board[data-mode="play"]) .headline {
    font-size: 18px;
  }
  .lesson-page .tiling {
    align-content: start;
  }
  .lesson-page .board {
    --tallest: 320px;
  }
  .lesson-page .board[data-mode="play"] {
    --tallest: 230px;
  }
  .compact .headline {
    font-size: 24px;
  }
  .tiling .headline.long {
    font-size: 20px;
    line-height: 1.3;
  }
  .areas {
    display: flex;
    align-items: end;
    gap: 20px;
    font-size: 24px;
    font-variant-numeric: tabular-nums;
  }
  .areas small {
    display: block;
    color: var(--quiet);
    font-size: 13px;
  }
  .areas .sign {
    color: var(--quiet);
  }

  @media (max-width: 890px) {
    .full .brief,
    .full .for-player {
      display: block;
    }
  }
  /* A phone on its side gives the board its whole height, and has the controls beside it. */
  @media (min-width: 561px) and (max-height: 480px) {
    .tiling.full,
    .tiling.full:has(.board[data-mode="play"]) {
      --tallest: calc(100svh - 64px);
      display: grid;
      grid-template: auto auto 1fr auto / minmax(0, 1fr) 310px;
      gap: 6px 12px;
    }
    .full .stage {
      display: contents;
    }
    .full .stage > .board {
      grid-area: 1 / 1 / 4;
    }
    .full .side {
      grid-area: 4 / 1 / auto / -1;
    }
    .full .modes {
      flex-wrap: wrap;
    }
    .full .brief,
    .full .for-player {
      display: block;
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
    .tiling.full {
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
