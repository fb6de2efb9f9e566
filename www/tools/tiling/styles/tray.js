// The pieces, in a tray and in Play.

import { css } from "../../../ui/dom.js";

export const trayStyles = css`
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
  .tray.items {
    grid-template-columns: repeat(auto-fill, minmax(68px, 1fr));
  }
  .items .chip {
    grid-template: auto 15px 15px / minmax(0, 1fr);
    gap: 0;
  }
  .chip :is(bdi, b) {
    max-width: 100%;
    overflow: hidden;
    font-size: 12px;
    line-height: 15px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .items .chip small:not(.tag) {
    bottom: 34px;
  }
  .chip.too-large {
    --tag: var(--bad);
    --tag-tint: var(--bad-tint);
  }
  .chip.hinted {
    --tag: var(--text);
    --tag-tint: var(--tint);
    z-index: 1;
  }
  .chip:is(.too-large, .hinted) {
    border-color: var(--tag);
  }
  .chip .tag {
    inset: -5px 0 auto;
    width: max-content;
    margin: auto;
    background: var(--tag-tint);
    color: var(--tag);
    font-size: 11px;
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
  .checking:not(:has(.row, :is(.verdict, .hint, .notice):not(:empty))) {
    position: absolute;
  }
  .checking {
    display: grid;
    gap: 8px;
  }
  /* A hint stands beside its button where it can, so that it is in view with the board. */
  .asking {
    align-items: start;
  }
  .asking .checking {
    flex: 1 1 200px;
  }
  :is(.verdict, .hint):not(:empty) {
    padding: 9px 14px;
    border-radius: 10px;
    background: var(--tint);
  }
  .hint {
    font-size: 14px;
    /* A lesson fades the foot of its page. */
    scroll-margin-bottom: 28px;
  }
  .verdict[data-kind="good"] {
    background: var(--good-tint);
    color: var(--good);
  }
  .verdict[data-kind="bad"] {
    background: var(--bad-tint);
    color: var(--bad);
  }
`;
