import { css } from "../../ui/dom.js";

export const gameStyles = css`
  .embedded:has(.annotated) {
    --widest: 640px;
  }
  .commentary {
    display: grid;
    flex: auto;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 58px;
  }
  .commentary:has([data-branches]) {
    min-height: calc(var(--target) + 104px);
  }
  .commentary > * {
    grid-area: 1 / 1;
  }
  .note {
    font-size: 16px;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  /* Its padding stands for the outcome above a note, and for a variation or two below it. */
  .room {
    max-height: 440px;
    padding-top: 34px;
    overflow: hidden;
    visibility: hidden;
  }
  .room::before {
    content: attr(data-note);
  }
  .room[data-branches] {
    padding-bottom: calc(var(--target) + 34px);
  }
  .said {
    display: flex;
    flex-direction: column;
    gap: 6px;
    contain: size;
  }
  .said .note {
    flex: 1 1 1.4em;
  }
  .said .outcome {
    gap: 0 8px;
  }
  .said .outcome :where(.headline, .figures) {
    width: auto;
    color: var(--quiet);
    font-size: 13px;
    line-height: 24px;
    letter-spacing: 0;
  }
  .said .figures span + span {
    display: none;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
    flex: none;
    max-height: calc(100% - 58px);
  }
  .choices p {
    width: 100%;
    font-size: 13px;
  }
  .choices button {
    flex: 1 1 120px;
    justify-content: start;
    min-width: 0;
    padding: 0 10px;
    font-size: 14px;
    text-align: start;
    outline-offset: -2px;
  }
  .choices .pair + span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .stepper {
    display: flex;
    grid-column: 1 / -1;
    flex-wrap: wrap;
    justify-content: space-between;
    align-items: center;
    gap: 8px;
  }
  .stepper > button {
    gap: 0;
  }
  .stepper > button .icon {
    margin: 0 -6px 0 2px;
  }
  .stepper > :first-child .icon {
    margin: 0 2px 0 -6px;
  }
  .stepper .transport {
    flex: 1;
  }
  .stepper .counter {
    text-align: center;
  }
  .game:not(.page) .side {
    display: contents;
  }
  .game .actions {
    grid-column: 1 / -1;
    order: 1;
  }
  /* With no note to read, the outcome has the room beside the board. */
  @container (min-width: 401px) {
    .game:not(.annotated) .headline {
      color: inherit;
      font-size: 24px;
      line-height: 1.15;
    }
    .game:not(.annotated) .figures span {
      display: block;
    }
  }
  @container (max-width: 400px) {
    .stepper .transport {
      flex-basis: 100%;
      order: -1;
    }
    .compact.game {
      grid-template-columns: minmax(0, 1fr);
    }
    .game:not(.page) .board {
      --cell: min(34px, 400px / var(--rows), 100cqw / var(--columns));
      margin: auto;
    }
  }
`;
