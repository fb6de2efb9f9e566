// What the parts of the Shapes tool have in common. Each folder has the look of its own part.

import { css } from "../../ui/dom.js";

export const styles = css`
  .shapes,
  .shapes .list {
    container-type: inline-size;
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
  .shapes .spring {
    flex: 1;
  }
  .shapes button.link {
    margin: -8px -8px -8px auto;
    padding: 0 8px;
    border: 0;
    background: none;
    color: var(--accent);
    font-size: 14px;
  }
  /* It holds the room of a control, so that its neighbours do not move. */
  .shapes .blank {
    visibility: hidden;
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
  @media print {
    .shapes .toolbar,
    .shapes button.link {
      display: none;
    }
  }
`;
