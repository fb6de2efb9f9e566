import { colorStyles } from "../../tools/chain/colors.js";
import { css } from "../../ui/dom.js";

export const styles = css`
  ${colorStyles}
  dialog.scan {
    --dialog-width: 1160px;
  }
  .scan .dialog-body {
    display: flex;
    flex-flow: row wrap;
    align-items: start;
    gap: 12px 20px;
  }
  .scan-picture {
    flex: 100 1 280px;
    gap: 8px;
    min-width: 0;
  }
  .scan-picture .quiet {
    font-size: 13px;
  }
  .scan-picture > button {
    place-self: start;
  }
  .scan-overview {
    position: relative;
    width: min(100%, 45dvh * var(--aspect));
    margin-inline: auto;
    overflow: clip;
    border-radius: 6px;
    background: #000;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
  }
  .scan canvas {
    width: 100%;
  }
  .scan-frame {
    position: absolute;
    border: 2px solid #fff;
    box-shadow:
      0 0 0 1px #000,
      inset 0 0 0 1px #000;
    cursor: move;
  }
  .scan-frame:focus-visible {
    outline: 3px solid #ffd43b;
  }
  .scan-frame b {
    float: right;
    padding: 0 5px;
    background: #fff;
    color: #000;
    font-size: 12px;
  }
  .scan-frame i {
    position: absolute;
    inset: -18px auto auto -18px;
    width: 34px;
    height: 34px;
    background: radial-gradient(circle, #fff 6px, #000 7px 8px, #0000 9px);
    cursor: nwse-resize;
  }
  .scan-frame [data-corner="end"] {
    inset: auto -18px -18px auto;
  }
  .scan-boards {
    display: flex;
    /* Room for two, so that the picture stays put while a frame is drawn. */
    flex: 1 1 708px;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px 20px;
    max-width: 100%;
  }
  .scan-palette {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    flex-basis: 100%;
    justify-content: center;
    gap: 3px;
    padding-block: 4px;
    background: var(--card);
    contain: inline-size;
  }
  .scan-palette button {
    flex: 0 1 var(--target);
    min-width: 0;
    padding: 5px;
  }
  .scan-board {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: center;
    gap: 8px;
    width: 344px;
  }
  .scan-board canvas,
  .scan-cells {
    border-radius: 6px;
    background: #1b1f33;
  }
  .scan-cells {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
  }
  .scan .scan-cells button {
    position: relative;
    min-width: 0;
    min-height: 0;
    padding: 1px;
    border: 0;
    border-radius: 6px;
    background: none;
  }
  .scan-cells .unsure::after {
    content: "?";
    position: absolute;
    inset: 0;
    padding-right: 1px;
    border: 2px solid #fff;
    border-radius: 6px;
    box-shadow: inset 0 0 0 1px #000;
    color: #fff;
    font: 800 11px/1 var(--font);
    text-align: right;
    text-shadow: 0 0 2px #000;
  }
  .scan .scan-cells .mended {
    background: #fff;
  }
  .scan-cells :focus-visible {
    z-index: 1;
    outline: 3px solid #ffd43b;
    outline-offset: 0;
  }
  .scan [data-color] {
    display: grid;
    place-content: center;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 28%;
    background: var(--piece);
    color: #14172a;
    font: 600 12px/1 var(--font);
  }
  .scan [data-color="."] {
    --piece: #1b1f33;
    color: #a6adc0;
  }
  .scan [data-color="O"] {
    --piece: #a6adc0;
    border-radius: 50%;
  }
`;
