// The look of the Shapes tool's menus, cards and dialogs.

import { css } from "../../ui/dom.js";

export const panels = css`
  .filters {
    display: grid;
    gap: 6px;
    width: min(370px, 100vw - 32px);
    padding: 6px 10px 0;
  }
  .filters fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
  .filters legend {
    padding: 0;
    color: var(--quiet);
    font-size: 13px;
  }
  .filters .check .quiet {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
  }
  @media (pointer: fine) {
    .filters fieldset .check {
      min-height: 30px;
    }
  }
  .filters .field {
    grid-template-columns: 76px minmax(0, 1fr);
    align-items: center;
  }
  @container (min-width: 700px) {
    .filters {
      grid-template-columns: 340px 264px;
      column-gap: 28px;
      width: auto;
    }
    .filters .classes {
      grid-area: 1 / 2 / span 2;
    }
    .filters .field {
      grid-column: 1;
    }
  }
  .facet {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 74px 74px;
    align-items: center;
    gap: 4px;
    min-height: calc(var(--target) + 4px);
    line-height: 1.15;
  }
  .facet small {
    display: block;
    font-size: 12px;
    font-weight: 400;
    font-variant-numeric: tabular-nums;
  }
  .facet button {
    flex-direction: column;
    gap: 0;
    padding: 0;
    font-size: 14px;
    line-height: 1.15;
  }
  .facet button[aria-pressed="true"],
  .facet button[aria-pressed="true"]:hover:not(:disabled) {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: none;
  }
  .facet .beyond {
    grid-column: span 2;
    text-align: center;
  }
  .go-to {
    display: flex;
    align-items: end;
    gap: 8px;
  }
  .menu-panel .go-to {
    padding: 6px 8px;
  }
  .menu-panel .notice:not(:empty) {
    max-width: 260px;
  }
  .exporting {
    position: absolute;
    z-index: 4;
    top: calc(100% + 6px);
    right: 0;
    display: grid;
    grid-template-columns: minmax(140px, max-content) auto;
    gap: 4px 12px;
    width: max-content;
    padding: 10px 14px;
    box-shadow: 0 8px 28px #0003;
  }
  .exporting button {
    grid-area: 1 / 2 / 3;
  }
  .command {
    padding: 10px 12px;
    border-radius: 10px;
    background: var(--well);
    font-size: 14px;
    overflow-wrap: anywhere;
    user-select: all;
  }

  .inspector {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr));
    gap: 10px 24px;
    scroll-margin-top: 35dvh;
    align-items: start;
  }
  .inspector > :is(strong, .onward) {
    grid-column: 1 / -1;
  }
  /* Whoever filters by the plane has come for its picture. */
  .plane-first > :is(.findings, .onward) {
    order: 1;
  }
  .inspector > .stack {
    gap: 6px;
  }
  .inspector .row button {
    flex: auto;
    padding: 0 10px;
  }
  .pad {
    max-width: 340px;
    border-radius: 6px;
  }
  .pad canvas {
    width: 100%;
  }
  .pad[role="application"] {
    cursor: crosshair;
    touch-action: pinch-zoom;
    user-select: none;
  }
  .pad-tools {
    display: flex;
    align-items: center;
    max-width: 340px;
    font-size: 13px;
    line-height: 1.2;
  }
  .pad-tools button {
    border-color: transparent;
  }
  .pad-tools .spring button {
    padding: 0 4px;
    color: var(--accent);
    font-size: 13px;
  }
  .remark {
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .facts {
    margin: 0 0 4px;
  }
  .facts > div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    min-height: 28px;
  }
  .facts dt {
    flex: none;
    color: var(--quiet);
  }
  .facts dd,
  .poses {
    display: flex;
    align-items: center;
    gap: 7px;
    min-width: 0;
    margin: 0;
    text-align: end;
  }
  .shape-name {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
    overflow-wrap: anywhere;
    user-select: all;
  }
  .shape-name:has(wbr) {
    font-size: 13px;
  }
  .poses .figure {
    width: 34px;
    height: 34px;
    margin: 5px 0 5px 5px;
  }

  .picks,
  .kept {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(44px, 1fr));
    gap: 4px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .picks button {
    width: 100%;
    height: 48px;
    padding: 6px;
    border-color: var(--line);
  }
  .picks .figure {
    width: 100%;
    height: 100%;
  }
  .tray .row:last-child > button {
    flex: auto;
    padding: 0 8px;
  }
  .tray .menu,
  .tray .menu > button {
    width: 100%;
  }
  .tray .menu[inert] {
    opacity: 0.45;
  }
  .tray strong {
    outline: 0;
  }

  .walkthrough {
    --dialog-width: 640px;
  }
  /* A dialog's controls stay put while it grows below them. */
  dialog.steady {
    --above: clamp(8px, (100dvh - 720px) / 2, 80px);
    margin-top: var(--above);
    max-height: calc(100dvh - var(--above) - 8px);
  }
  .stage {
    display: grid;
    grid-template-columns: min(190px, 40%) 1fr;
    gap: 18px;
    min-height: 190px;
    align-items: start;
  }
  .stage canvas {
    width: 100%;
    aspect-ratio: 1;
  }
  .finding {
    font-size: 22px;
    font-weight: 700;
  }
  .finding[data-finding="kept"] {
    color: var(--good);
  }
  .transport input {
    flex: 1 1 90px;
    width: 90px;
  }
  .totals {
    gap: 6px;
    font-size: 13px;
  }
  .totals > span {
    flex-basis: 100%;
  }
  .totals button {
    padding: 0 10px;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
  .totals button[aria-current="true"] {
    border-color: var(--accent);
    background: var(--tint);
  }
  .kept {
    grid-template-columns: repeat(auto-fill, minmax(58px, 1fr));
    grid-auto-rows: 62px;
  }
  .kept .number {
    top: 2px;
    left: 6px;
    font-size: 11px;
  }
  .kept .figure {
    top: 22%;
  }
  .aside {
    display: flex;
    align-items: center;
    gap: 14px;
    padding: 8px 14px;
    border-radius: 10px;
    background: var(--page);
    font-size: 14px;
  }
  .aside .figure {
    flex: none;
    width: 56px;
  }
`;
