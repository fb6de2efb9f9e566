import { css } from "../../ui/dom.js";

export const playgroundStyles = css`
  .cell-size input {
    width: 84px;
  }
  .lesson-playground {
    max-width: 1100px;
    margin-inline: auto;
  }
  .lesson-playground[data-mode="read"] {
    /* The pages stand on a card. */
    --popomino-background: var(--card);
    max-width: 820px;
  }
  .lesson-playground .lesson select {
    min-height: 32px;
    padding: 0;
  }
  /* On a short screen, Next would otherwise be below the fold. */
  .lesson-playground .lesson {
    --screen-room: max(440px, 100svh - 186px);
  }
  /* So it would be after long words. */
  .lesson-playground .lesson > footer {
    position: sticky;
    bottom: 0;
    margin-block: -4px;
    padding-block: 4px;
    background: var(--card);
  }
  .desk {
    outline: 0;
  }
  .writing {
    display: grid;
    grid-template: "whole strip" "part strip" / minmax(0, 5fr) minmax(0, 6fr);
    gap: 8px 20px;
    padding: 12px;
  }
  .writing > * {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .writing :is(.whole, .part) {
    flex-wrap: wrap;
  }
  .writing .notice:not(:empty) {
    order: 1;
    width: 100%;
  }
  .writing .whole {
    grid-area: whole;
  }
  .writing .strip {
    grid-area: strip;
  }
  .writing .part {
    grid-area: part;
  }
  .writing :is(.title, .words) {
    flex: 1;
    width: 0;
    font-family: var(--font);
  }
  .writing .title {
    font-weight: 600;
  }
  .writing :is(.mode, .menu) {
    flex: none;
  }
  .switches {
    padding: 0 14px;
  }
  .thumbnails {
    display: flex;
    gap: 6px;
    flex: 1;
    overflow-x: auto;
    padding: 4px;
    scroll-padding: 4px;
  }
  .thumbnails button {
    flex: 0 1 70px;
    flex-direction: column;
    gap: 2px;
    padding: 4px 4px 2px;
    font-size: 12px;
  }
  .thumbnails canvas {
    width: 100%;
    height: 60px;
  }
  @media (max-width: 900px) {
    .writing {
      grid-template: "whole" "strip" "part" / minmax(0, 1fr);
    }
    .thumbnails canvas {
      height: 36px;
    }
  }
  @media (max-width: 640px) {
    .lesson-playground .card:has(> .lesson),
    .writing {
      padding: 10px;
    }
  }
`;
