import { css } from "../../../ui/dom.js";

export const styles = css`
  .card.review {
    gap: 6px;
    padding-block: 12px;
  }
  .autoplay {
    min-width: 92px;
  }
  /* It has room for all three moves from the start. */
  .suggestions {
    display: grid;
    grid-template-rows: repeat(3, 58px);
    margin: 4px -8px 0;
  }
  .suggestions button {
    display: grid;
    grid-template-columns: 20px 1fr;
    gap: 1px 8px;
    align-content: center;
    padding: 0 8px;
    border-color: transparent;
    background: none;
    font-size: 14px;
    font-weight: 400;
    line-height: 1.2;
    text-align: left;
  }
  .suggestions :first-child > .place {
    font-weight: 700;
  }
  .suggestions .rank {
    grid-row: span 3;
    border: 1px solid var(--edge);
    border-radius: 50%;
    font-size: 12px;
    line-height: 18px;
    text-align: center;
  }
  .suggestions .quiet {
    font-size: 13px;
  }
  .suggestions .reason {
    color: var(--accent);
    font-size: 13px;
  }
  .coach-style {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
    margin-top: 8px;
  }
  .coach-style select {
    padding-inline: 6px 0;
  }
  .coach-heading {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 8px;
    font-size: 13px;
  }
  .coach-heading button {
    flex: none;
    font-size: 14px;
  }
  .coach-gist .place {
    margin-bottom: 4px;
    font-weight: 700;
  }
  .coach-gist {
    display: grid;
    align-content: start;
    overflow: hidden;
  }

  .reach {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 10px 8px;
    margin: 0;
    font-size: 12px;
  }
  .reach figcaption {
    grid-column: 1 / -1;
  }
  .reach .scale {
    display: grid;
    align-content: space-between;
    margin: -6px 0;
    line-height: 12px;
    text-align: right;
  }
  .reach svg {
    width: 100%;
    height: 72px;
    overflow: visible;
    border-bottom: 1px solid var(--line);
    cursor: pointer;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-width: 2;
  }
  .reach .numbers {
    grid-column: 2;
    display: flex;
    justify-content: space-between;
    margin-top: -8px;
  }
  .reach circle {
    fill: var(--card);
    stroke: var(--bad);
  }
  .reach .cursor {
    stroke: var(--edge);
  }
  .review ul {
    margin: 0;
    padding: 0;
  }
  .review li {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    padding: 10px 0;
    border-top: 1px solid var(--line);
    font-size: 14px;
  }
  .review li p {
    width: 100%;
  }
  .review .instead {
    justify-content: start;
    width: 100%;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-size: inherit;
    text-align: left;
    white-space: normal;
  }
  button.mistake::after {
    color: var(--bad);
    font-weight: 700;
    content: "?";
  }
`;
