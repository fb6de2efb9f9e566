// The look that the playground and every widget share. Sizes are in px because a host page may
// set rem to anything.

import { css } from "./dom.js";

export const baseStyles = css`
  .popomino {
    --page: #f6f4ef;
    --card: #fff;
    --line: #e3dfd5;
    --edge: #cfcabd;
    --well: #e9e6dd;
    --text: #1f2333;
    --quiet: #5b6075;
    --accent: var(--popomino-accent, #4f46e5);
    --on-accent: #fff;
    --tint: #eeedfd;
    --good: #11603a;
    --good-tint: #dcf5e7;
    --bad: #a31d24;
    --bad-tint: #fdeaea;
    --font: system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
    --target: 40px;
    color: var(--text);
    color-scheme: light;
    accent-color: var(--accent);
    font: 15px/1.4 var(--font);
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
  }
  @media screen {
    .popomino[data-theme="dark"] {
      --page: #14161f;
      --card: #1f2230;
      --line: #363b50;
      --edge: #4a5069;
      --well: #0c0d14;
      --text: #eceef6;
      --quiet: #a6adc0;
      --accent: var(--popomino-accent, #a5a0ff);
      --on-accent: #14161f;
      --tint: #2f2f55;
      --good: #8fe3b8;
      --good-tint: #173a2b;
      --bad: #ffb1b4;
      --bad-tint: #451d23;
      color-scheme: dark;
    }
  }
  @media print {
    /* A board is dark in both themes. This makes it white, and keeps the hues. */
    .board canvas {
      filter: invert(1) hue-rotate(180deg) brightness(1.25);
    }
  }
  .popomino:lang(ko) {
    word-break: keep-all;
  }
  @media (pointer: coarse), (max-width: 480px) {
    .popomino {
      --target: 44px;
    }
  }
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  h1,
  h2,
  h3,
  p {
    margin: 0;
  }
  a {
    color: var(--accent);
  }
  canvas {
    display: block;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: var(--target);
    min-height: var(--target);
    margin: 0;
    padding: 0 14px;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--card);
    color: var(--text);
    font: 500 15px/1.2 var(--font);
    cursor: pointer;
    touch-action: manipulation;
  }
  button.square {
    flex: none;
    padding: 0;
  }
  button.primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  button:disabled,
  button[aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
  button[aria-pressed="true"] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1.5px var(--accent);
  }
  @media (hover: hover) {
    button:hover:not(.primary, :disabled, [aria-disabled="true"]) {
      background: var(--tint);
    }
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .card {
    padding: 18px 20px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: start;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .headline {
    font-size: 34px;
    font-weight: 700;
    line-height: 1.15;
    letter-spacing: -0.02em;
  }
  .quiet {
    color: var(--quiet);
  }
  .badge {
    padding: 3px 12px;
    border-radius: 20px;
    background: var(--good-tint);
    color: var(--good);
    font-size: 13px;
    font-weight: 600;
  }
  .notice {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    align-items: center;
    gap: 8px;
    padding: 4px 4px 4px 14px;
    border-radius: 10px;
    background: var(--tint);
    color: var(--text);
    overflow-wrap: anywhere;
  }
  .notice[data-kind="error"] {
    background: var(--bad-tint);
    color: var(--bad);
  }
  .notice > div {
    flex: 1 1 140px;
    padding: 4px 0;
  }
  .notice .square {
    border: 0;
    background: none;
    color: inherit;
  }
  /* It lies over the page, and so moves nothing. On a phone it keeps clear of the header and the controls. */
  .notice.floating:not(:empty) {
    position: fixed;
    z-index: 4;
    inset: auto 16px 16px auto;
    width: min(440px, 100vw - 8px);
    border: 1px solid;
    box-shadow: 0 8px 28px #0003;
  }
  @media (max-width: 640px) {
    .notice.floating:not(:empty) {
      inset: 56px 4px auto auto;
    }
  }
  .notice:empty,
  .for-screen-readers {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: 0;
    padding: 0;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
