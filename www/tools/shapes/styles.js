// The layout of the Shapes tool, and the look of its gallery.

import { css } from "../../ui/dom.js";
import { panels } from "./panel-styles.js";

const layout = css`
  .shapes,
  .shapes .list {
    container-type: inline-size;
  }
  .shapes.playground {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 320px;
    gap: 20px;
    align-items: start;
    align-content: start;
    max-width: 1800px;
    margin: 0 auto;
  }
  /* The gallery gets its height a frame late, and what is below it would be seen to jump. */
  .shapes.playground:has(.unmeasured) {
    visibility: hidden;
  }
  .shapes .list {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 10px;
    z-index: 1;
  }
  /* The browser must not scroll the page to follow what moves inside it. */
  .list.held {
    overflow-anchor: none;
  }
  .list.held .pages {
    overflow: hidden auto;
  }
  .filter-words {
    flex-basis: 100%;
    font-weight: 500;
  }
  .shapes .on-paper,
  .shapes .print-refusal {
    display: none;
  }
  .shapes .spring {
    flex: 1;
  }
  .uses {
    gap: inherit;
    margin-left: auto;
  }
  .stepper {
    display: flex;
    gap: 4px;
  }
  .stepper select {
    appearance: none;
    padding: 0 12px;
    font-weight: 500;
    text-align: center;
    cursor: pointer;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 14px;
  }
  .playground .heading {
    margin-top: 6px;
  }
  .compact .headline {
    font-size: 22px;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 16px;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 14px;
    margin: 0;
    padding: 0;
    color: var(--quiet);
    font-size: 13px;
  }
  .legend li {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .shapes button.link {
    margin: -8px -8px -8px auto;
    padding: 0 8px;
    border: 0;
    background: none;
    color: var(--accent);
    font-size: 14px;
  }
  .indexing {
    flex-wrap: nowrap;
  }
  .indexing progress {
    flex: 1;
    width: 40px;
  }
  .pager {
    justify-content: center;
    margin-top: -8px;
  }
  @media (min-width: 861px) {
    .playground .list {
      position: sticky;
      top: 12px;
      max-height: max(480px, 100dvh - 104px);
    }
    /* The scroll bar goes in the gap before the inspector. */
    .gallery.scrolling {
      margin-right: -12px;
    }
  }
  @media (max-width: 860px) {
    .shapes.playground {
      grid-template-columns: minmax(0, 1fr);
      gap: 12px;
    }
    .gallery.scrolling:not(.short) {
      max-height: max(220px, 100dvh - 330px);
    }
    .playground .key {
      order: 1;
    }
  }
  @container (max-width: 800px) {
    .toolbar {
      gap: 6px;
    }
    .uses > button,
    :is(.toolbar, .uses) > .menu > button,
    .toolbar .segmented button {
      padding: 0 6px;
    }
  }
  @container (max-width: 500px) {
    .uses {
      display: contents;
    }
    :is(.toolbar, .uses) > * {
      flex: auto;
    }
    :is(.toolbar, .uses) > .menu > button,
    .toolbar .segmented button,
    .stepper select {
      flex: auto;
      padding: 0 4px;
      font-size: 14px;
    }
    :is(.toolbar, .uses) > .menu > button {
      width: 100%;
      gap: 2px;
    }
    .stepper {
      gap: 2px;
    }
    .playground .headline {
      font-size: 26px;
    }
    .heading p {
      font-size: 14px;
    }
  }
  @media print {
    .shapes.playground {
      display: block;
    }
    .shapes .toolbar,
    .shapes .side,
    .shapes button.link,
    .playground :is(.gallery, .key, .indexing) {
      display: none;
    }
    .shapes .on-paper,
    .shapes .print-refusal {
      display: grid;
    }
  }
`;

const gallery = css`
  .gallery {
    position: relative;
  }
  .gallery.scrolling {
    padding-right: 2px;
    min-height: 0;
    overflow: hidden auto;
    overflow-anchor: none;
    scrollbar-gutter: stable;
    scrollbar-width: thin;
    background: var(--page);
    will-change: scroll-position;
  }
  .track {
    position: relative;
    overflow: clip;
  }
  .cards {
    position: absolute;
    inset: 0 0 auto;
  }
  .cards > .tile {
    position: absolute;
    width: var(--card-width);
    height: var(--card-height);
  }
  .tile {
    position: relative;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    contain: strict;
    user-select: none;
  }
  .tile[role="option"] {
    cursor: pointer;
  }
  @media (hover: hover) {
    .tile[role="option"]:hover {
      border-color: var(--accent);
    }
  }
  .tile.picked {
    background: var(--tint);
  }
  .tile.current,
  .tile.picked {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  .gallery:focus-visible:has(.active) {
    outline: 0;
  }
  .gallery:focus-visible .active {
    outline: 2px dashed var(--text);
    outline-offset: -5px;
  }
  .tile > * {
    position: absolute;
  }
  .tile .figure {
    top: 15%;
    left: 11%;
    width: 78%;
    height: 78%;
  }
  .tile .number,
  .tile .name {
    top: 4px;
    color: var(--quiet);
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
  .tile .number {
    left: 8px;
  }
  .tile .name {
    right: 8px;
    color: var(--text);
    font-weight: 600;
  }
  @container (max-width: 340px) {
    .compact .tile :is(.number, .name) {
      margin: -2px -4px;
      font-size: 11px;
    }
    .compact .tile .mark {
      margin: -3px;
    }
  }
  .tile .mark {
    right: 6px;
    bottom: 6px;
    width: 13px;
    height: 13px;
  }
  .tile .order {
    bottom: 5px;
    left: 5px;
  }
  .order {
    min-width: 19px;
    padding: 0 5px;
    border-radius: 10px;
    background: var(--accent);
    color: var(--on-accent);
    font: 600 12px/19px var(--font);
    text-align: center;
  }
  .figure {
    stroke-width: 0.34;
    stroke-linejoin: round;
  }
  .mark {
    display: block;
    flex: none;
    width: 14px;
    height: 14px;
  }
  .mark path {
    fill: none;
    stroke: #14172a;
    stroke-width: 1.5;
    stroke-linecap: round;
  }
`;

export const styles = layout + gallery + panels;
