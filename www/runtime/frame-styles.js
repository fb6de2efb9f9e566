import { css } from "../ui/dom.js";

export const frameStyles = css`
  :host {
    display: block;
  }
  :host([hidden]) {
    display: none;
  }
  /* Nothing that the host page passes down gets further. */
  :where(.popomino) {
    all: initial;
    --widest: 760px;
    position: relative;
    display: block;
    visibility: inherit;
    direction: ltr;
  }
  .embedded {
    box-sizing: border-box;
    max-width: var(--widest);
    margin-inline: auto;
    padding: 14px;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--popomino-background, var(--page));
    break-inside: avoid;
  }
  /* The element's own content has the post's colours, and so needs the post's background. */
  .embedded:has(> .fallback) {
    background: none;
    color: inherit;
    color-scheme: inherit;
  }
  /* A flex item or a table cell is as wide as its content asks to be, and a tool asks for nothing. */
  .embedded::after {
    content: "";
    display: grid;
    grid-template-columns: minmax(0, var(--widest));
  }
  /* With no tool on screen, the refusal may be all that there is to read. */
  .fallback ~ .notice .square {
    display: none;
  }
  .skipped {
    margin: 10px 0 0;
    font-size: 0.85em;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  /* Below the tool it moves nothing. */
  .embedded > .notice:not(:empty) {
    margin-top: 10px;
  }
  /* Sticking keeps it in view, but would cover the text that it is about, or a part of a printout. */
  @media screen {
    .embedded:not(:has(> .fallback)) > .notice:not(:empty) {
      position: sticky;
      bottom: 8px;
    }
  }
  /* What does not fit the lesson's height scrolls. The padding is room for focus rings. */
  .popomino.lesson-page {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    height: calc(100% + 8px);
    margin: -4px;
    padding: 4px;
    overflow: hidden auto;
  }
  .lesson-page > div:not(.notice) {
    flex: 1 0 auto;
  }
  .lesson-page > .caption {
    margin-inline: 0;
  }
  .lesson-page .actions {
    display: none;
  }
  .caption {
    max-width: 900px;
    margin: 0 auto 12px;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .fallback {
    font-family: ui-monospace, monospace;
    white-space: pre-line;
  }
  .actions a {
    display: inline-flex;
    align-items: center;
    min-height: var(--target);
    font-size: 14px;
    text-decoration: none;
    word-break: keep-all;
  }
  .actions a .icon {
    width: 16px;
  }
`;
