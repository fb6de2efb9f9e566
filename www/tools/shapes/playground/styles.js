// The layout of the Shapes tool in the playground, and the look of what only the playground has.

import { css } from "../../../ui/dom.js";

export const playgroundStyles = css`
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
  .playground .heading {
    margin-top: 6px;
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
  @container (max-width: 500px) {
    .playground .headline {
      font-size: 26px;
    }
  }
  .picks {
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
  .shapes .print-refusal {
    display: none;
  }
  @media print {
    .shapes.playground {
      display: block;
    }
    .playground :is(.side, .gallery, .key, .indexing) {
      display: none;
    }
    .shapes .print-refusal {
      display: grid;
    }
  }
`;
