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
  .game .words {
    flex: auto;
  }
  /* Long words scroll by themselves, and so never push a control out of view. */
  .page .caption {
    min-height: 1.4em;
    margin: 0;
    font-size: 16px;
  }
  /* A shadow says that there is more, until the cover that scrolls with the words hides it. */
  .scrolls {
    overflow-y: auto;
    background:
      linear-gradient(#0000, var(--popomino-background, var(--page)) 40%) bottom / 100% 36px local,
      linear-gradient(#0000, #888c) bottom / 100% 14px;
    background-repeat: no-repeat;
  }
  /* On a phone the board shares its row with the answer alone. */
  @container (max-width: 400px) {
    .compact {
      align-items: start;
    }
    .compact.chain .side {
      display: contents;
    }
    .compact .actions {
      grid-column: 1 / -1;
      order: 1;
    }
    /* The words take what they need, and the board shrinks into the rest, but only so far. */
    .compact.page:not(.edited) {
      display: flex;
      flex-direction: column;
      align-items: stretch;
    }
    .page .words {
      flex: 1 0 auto;
      max-height: max(62cqh, 100cqh - 200px);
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
  }
`;
