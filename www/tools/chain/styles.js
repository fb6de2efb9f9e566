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
  .pad[data-input="paint"] {
    cursor: crosshair;
  }
  .pad[data-input="play"] {
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
  }
  .pad[data-takes-touch] {
    touch-action: pinch-zoom;
  }
  .toast {
    position: absolute;
    top: 28%;
    left: 50%;
    width: max-content;
    max-width: 90%;
    translate: -50%;
    pointer-events: none;
    text-align: center;
  }
  .toast:not(:empty) {
    padding: 8px 14px;
    border-radius: 10px;
    background: var(--card);
    box-shadow: 0 4px 16px #0006;
    font-weight: 600;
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
`;
