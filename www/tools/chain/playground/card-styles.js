// What is in the cards beside the board.

import { css } from "../../../ui/dom.js";

export const cardStyles = css`
  .side h2 {
    font-size: 15px;
  }
  .how-to {
    padding: 0 20px;
    font-size: 14px;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: end;
    gap: 10px;
  }
  .fields button {
    padding: 0 6px;
  }
  .result-top {
    display: flex;
    align-items: start;
    position: relative;
    min-height: 64px;
  }
  .result-top .outcome {
    flex: 1;
  }
  .result .figures span + span::before {
    content: " · ";
  }
  .tray {
    position: absolute;
    inset: 8px 0 auto auto;
    display: flex;
    gap: 2px;
  }
  .tray svg {
    width: 22px;
    height: 22px;
  }
  .steps {
    width: calc(100% + 16px);
    margin: 0 -8px;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  .steps :is(td, th) {
    padding: 0 8px;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }
  .steps thead th {
    padding-bottom: 4px;
    color: var(--quiet);
    font-size: 12px;
    font-weight: 500;
  }
  .steps tr > :nth-child(-n + 2) {
    padding-right: 0;
    text-align: left;
  }
  .steps tbody th {
    width: 1%;
    padding: 0;
  }
  .steps :is(button, .group) {
    display: flex;
    align-items: center;
    justify-content: start;
    gap: 10px;
    min-height: calc(var(--target) * 3 - 88px);
    padding: 0 8px;
    border: 0;
    background: none;
    font-weight: 400;
    outline-offset: -2px;
    text-align: left;
  }
  .steps .group {
    padding-left: 0;
    white-space: normal;
  }
  .steps button.group {
    color: var(--accent);
  }
  .steps svg {
    flex: none;
    width: 24px;
    height: 24px;
  }
  .bonus {
    min-height: 18px;
    margin: 2px 0 -8px;
    font-size: 13px;
  }
  /* Where a step has several groups, a line shows where it ends. */
  .steps:has(.group + .group) tbody tr {
    border-top: 1px solid var(--line);
  }
  .steps .current {
    background: var(--tint);
  }
  .steps svg[data-color] {
    fill: var(--piece);
  }
  .moves.card {
    padding-block: 6px 14px;
  }
  .moves .replay {
    min-width: 62px;
  }
  /* The two take turns under the list. */
  .moves .advice,
  .note-box {
    min-height: var(--target);
  }
  .note-box {
    max-height: 240px;
    padding-block: calc(var(--target) / 2 - 12px);
    field-sizing: content;
    font-family: inherit;
    resize: none;
  }
  .card.coach {
    padding-block: 8px;
  }
  .coach-top {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: var(--target);
  }
  .coach-top small {
    flex: 1;
    line-height: 1.2;
  }
  .advice {
    font-size: 13px;
  }
  .sequel {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding-left: 14px;
    border-radius: 12px;
    background: var(--tint);
    font-size: 14px;
    line-height: 1.2;
  }
  .sequel button {
    flex: none;
    border: 0;
    background: none;
    color: var(--accent);
    font-size: 14px;
  }
  .triggers > button {
    margin-top: 8px;
  }
  .triggers ul {
    margin: 4px 0 0;
    padding: 0;
  }
  .triggers li {
    display: grid;
    grid-template-columns: minmax(64px, auto) 1fr auto;
    align-items: center;
    gap: 10px;
    padding-top: 6px;
  }
  .triggers em {
    display: block;
    color: var(--bad);
    font-size: 13px;
  }
  /* Beside the badge it has no room. */
  @media (max-width: 1020px) {
    .result-top:has(.badge) .tray {
      top: -16px;
    }
  }
  @media (max-width: 640px), (min-width: 821px) and (max-width: 1020px) {
    .full .card {
      padding-inline: 14px;
    }
    .result-top .headline {
      font-size: 26px;
    }
    .steps,
    .steps :is(button, .group) {
      font-size: 13px;
    }
    .steps :is(td, th) {
      padding-left: 2px;
    }
    .steps thead th {
      white-space: normal;
    }
    .steps thead th:first-child {
      padding-left: 8px;
    }
    .steps .group {
      gap: 4px;
      padding: 0;
    }
    .shape-name {
      font-size: 0;
    }
    .shape-name::before {
      content: attr(data-short);
      font-size: 13px;
    }
    .result .row button {
      flex: 1;
      padding: 0 6px;
    }
  }
`;
