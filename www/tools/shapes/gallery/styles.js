// The look of the gallery, and of the words above it.

import { css } from "../../../ui/dom.js";

export const galleryStyles = css`
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 14px;
  }
  /* Japanese and Chinese would otherwise break in the middle of a word. */
  .heading .headline {
    word-break: keep-all;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  .compact .headline {
    font-size: 22px;
  }
  .filter-words {
    flex-basis: 100%;
    font-weight: 500;
  }
  @container (max-width: 500px) {
    .heading p {
      font-size: 14px;
    }
  }
  @media screen {
    .heading .on-paper {
      display: none;
    }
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
  .indexing {
    flex-wrap: nowrap;
  }
  .indexing progress {
    flex: 1;
    width: 40px;
  }
  .pager {
    flex-wrap: nowrap;
    justify-content: center;
    margin-top: -8px;
  }
  /* The buttons stay put as the numbers grow. */
  .pager > span {
    flex: 0 1 190px;
    text-align: center;
  }
  .gallery {
    position: relative;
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
  /* A picked shape has a tint and a number. Only the one in the inspector has an outline. */
  .tile.picked {
    background: color-mix(in srgb, var(--accent) 16%, var(--card));
  }
  .tile.current {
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
  .tile.picked .number {
    color: var(--text);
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
`;
