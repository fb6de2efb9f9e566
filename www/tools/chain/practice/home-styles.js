// The first screen of Practice.

import { css } from "../../../ui/dom.js";

export const homeStyles = css`
  .across .card {
    padding: 14px 16px;
  }
  .across h2 {
    font-size: 17px;
  }
  .course {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 8px;
  }
  .across .course h2 {
    font-size: clamp(19px, 5vw, 26px);
    line-height: 1.2;
  }
  .course ol {
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 0 4px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .course li button {
    position: relative;
    flex-direction: column;
    justify-content: start;
    gap: 4px;
    width: 100%;
    padding: 6px 0 2px;
    border: 0;
    border-radius: 6px;
    color: var(--quiet);
    font-size: 12px;
  }
  .course li button::before {
    content: "";
    width: 100%;
    height: 7px;
    border-radius: 4px;
    background: linear-gradient(to right, var(--accent) var(--share), var(--edge) 0);
  }
  .course li button.current {
    color: var(--text);
    font-weight: 700;
  }
  .drills {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    gap: 12px;
  }
  .across .drill-card {
    position: relative;
    display: grid;
    grid-template-columns: 92px minmax(0, 1fr);
    align-items: center;
    gap: 14px;
    padding: 12px;
  }
  .drill-card canvas {
    width: 92px;
    height: 80px;
  }
  .drill-card h2 button {
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none !important;
    font: inherit;
  }
  /* The whole card is its button. */
  .drill-card h2 button::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  @media (hover: hover) {
    .drill-card:has(h2 button:hover) {
      background: var(--tint);
    }
  }
  .drill-standing {
    color: var(--accent);
    font-size: 14px;
    font-weight: 600;
  }
  .drill-card .daily {
    position: relative;
    margin-top: 6px;
    font-size: 14px;
  }
  .games,
  .keeping {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 12px;
    font-size: 14px;
  }
  .keeping p {
    flex: 1 1 280px;
  }
  .bars {
    display: flex;
    flex-direction: row-reverse;
    width: 100%;
    overflow-x: auto;
  }
  .bars button {
    flex: none;
    flex-direction: column;
    justify-content: end;
    gap: 2px;
    min-width: 28px;
    height: 116px;
    padding: 0 4px;
    border: 0;
    border-radius: 6px;
    outline-offset: -2px;
    font-size: 12px;
  }
  .bars button:first-child {
    margin-right: auto;
  }
  .bars span {
    width: 100%;
    height: calc(2px + 92px * var(--share));
    border-radius: 4px 4px 0 0;
    background: var(--accent);
  }
  @media (max-width: 820px) {
    .full .across {
      gap: 8px;
    }
    .course ol {
      grid-template-columns: repeat(5, minmax(0, 1fr));
    }
    .course li button {
      font-size: 11px;
    }
    .drills {
      gap: 8px;
    }
  }
`;
