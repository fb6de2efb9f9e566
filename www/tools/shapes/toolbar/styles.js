// The look of the toolbar, and of its menus.

import { css } from "../../../ui/dom.js";

export const toolbarStyles = css`
  .toolbar {
    position: relative;
  }
  /* On the corner it moves nothing as it comes and goes. */
  .toolbar .order {
    position: absolute;
    top: -7px;
    right: -4px;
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
  }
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
  .facet .inapplicable {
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
`;
