// The board, its slider and its outcome, in any layout.

import { css } from "../../ui/dom.js";

export const styles = css`
  .embedded {
    --widest: 480px;
  }
  .popomino > div {
    container-type: inline-size;
  }
  .board {
    position: relative;
    width: calc(var(--cell) * var(--columns));
    height: calc(var(--cell) * var(--rows));
  }
  .pad,
  .pad canvas {
    width: 100%;
    height: 100%;
    border-radius: 12px;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .transport {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .transport .primary .icon,
  .spark .icon {
    fill: currentColor;
  }
  .transport input[type="range"] {
    flex: 1;
    width: 0;
    height: var(--target);
    margin: 0 2px;
    padding: 0;
    background: linear-gradient(var(--edge) 0 0) center / 100% 4px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  .transport ::-webkit-slider-thumb {
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  .transport ::-moz-range-thumb {
    width: 20px;
    height: 20px;
    border: 0;
    border-radius: 50%;
    background: var(--accent);
  }
  .counter {
    min-width: 44px;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  .outcome {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
  }
  .figures {
    width: 100%;
  }
  .under-way :is(.badge, .figures) {
    visibility: hidden;
  }
`;
