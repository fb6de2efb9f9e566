// Where the parts stand in a post, and on a lesson's page.

import { css } from "../../ui/dom.js";

export const compactStyles = css`
  .compact {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px 14px;
  }
  .compact .board {
    --cell: min(34px, 640px / var(--rows), (100cqw - 142px) / var(--columns));
  }
  .compact :is(.transport, .below) {
    grid-column: 1 / -1;
  }
  .compact .side {
    display: grid;
    gap: 10px;
    align-content: start;
  }
  .compact .headline {
    font-size: 24px;
  }
  .compact .figures span {
    display: block;
    font-size: 14px;
  }
  .compact .actions {
    gap: 0 12px;
  }
  .compact .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  /* A diagram stands in the post as a figure does, in the post's own colours. */
  .embedded:has(.diagram) {
    border-color: transparent;
    background: var(--popomino-background, none);
    color: inherit;
    text-align: center;
  }
  .compact.diagram:not(.page) {
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 6px;
  }
  .diagram:not(.page) .board {
    --cell: min(38px, 480px / var(--rows), 100cqw / var(--columns));
  }
  .diagram:not(.page) :is(.side, .actions) {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 14px;
  }
  .compact.diagram .actions > :is(a, button) {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: 14px var(--font);
    text-decoration: underline;
  }
  .spark {
    display: grid;
    align-self: start;
  }
  .spark span {
    display: flex;
    grid-area: 1 / 1;
    justify-content: center;
    align-items: center;
    gap: 4px;
  }
  .spark [aria-hidden="true"]:not(.icon) {
    visibility: hidden;
  }
  /* A lesson's page fills the height that it is given. */
  .lesson-page > div:has(.page) {
    container-type: size;
  }
  .compact.page {
    grid-template-rows: minmax(0, 1fr);
    column-gap: 18px;
    height: 100%;
  }
  .page .board {
    --cell: min(44px, 100cqh / var(--rows), min(55cqw, 100cqw - 244px) / var(--columns));
  }
  .page :is(.side, .words) {
    display: flex;
    flex-direction: column;
    gap: 10px;
    min-height: 0;
  }
  .page .words {
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }
  .game .words {
    flex: auto;
  }
  .page .caption {
    margin: 0;
    font-size: 16px;
  }
  /* On a phone the board shares its row with the answer alone, or else with the tools. */
  @container (max-width: 400px) {
    .compact {
      align-items: start;
    }
    .compact .side {
      display: contents;
    }
    .compact:has(.tools) {
      grid-template-columns: minmax(0, 1fr) 94px;
      gap: 6px;
    }
    .compact:has(.tools) .board {
      --cell: min(30px, 640px / var(--rows), (100cqw - 100px) / var(--columns));
    }
    .compact:has(.tools) .side > :not(.tools, .actions) {
      grid-column: 1 / -1;
      order: -1;
    }
    .compact .actions {
      grid-column: 1 / -1;
      order: 1;
    }
    /* They come and go, and would move the board under a finger. */
    .compact:has(.tools) .figures {
      display: none;
    }
    /* The words take what they need, up to three fifths, and the board shrinks into the rest. */
    .page .side {
      display: contents;
    }
    .compact.page:not(:has(.tools)) {
      display: flex;
      flex-direction: column;
      align-items: stretch;
    }
    .page .words {
      flex: 1 0 auto;
      max-height: 62cqh;
    }
    .page .board {
      --cell: min(44px, 100cqw / var(--columns));
      width: auto;
      max-height: 100%;
      aspect-ratio: var(--columns) / var(--rows);
      place-self: start center;
      margin-inline: auto;
      contain: size;
    }
    .compact.page:has(.tools) {
      grid-template-rows: auto minmax(0, 1fr) auto;
    }
  }
`;
