import { css } from "../../ui/dom.js";

export const playgroundStyles = css`
  .lesson-playground {
    max-width: 1100px;
    margin-inline: auto;
  }
  .lesson-playground[data-mode="read"] {
    max-width: 820px;
  }
  .lesson-playground .lesson select {
    min-height: 32px;
    padding: 0;
  }
  .writing {
    display: grid;
    grid-template: "whole strip" "part strip" / minmax(0, 1fr) minmax(0, 1fr);
    gap: 8px 20px;
    padding: 12px;
  }
  .writing > * {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .writing .whole {
    grid-area: whole;
  }
  .writing .strip {
    grid-area: strip;
  }
  .writing .part {
    grid-area: part;
    align-items: end;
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
  .order {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0 4px;
  }
  .order span {
    grid-column: 1 / -1;
    font-size: 13px;
  }
  .thumbnails {
    display: flex;
    gap: 6px;
    overflow-x: auto;
    padding: 4px;
    scroll-padding: 4px;
  }
  .thumbnails button {
    flex: none;
    flex-direction: column;
    gap: 2px;
    padding: 4px 4px 2px;
    font-size: 12px;
  }
  .thumbnails :is(span, canvas) {
    width: 60px;
    height: 60px;
  }
  @media (max-width: 900px) {
    .writing {
      grid-template: "whole" "strip" "part" / minmax(0, 1fr);
    }
    .thumbnails :is(span, canvas) {
      width: 40px;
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
