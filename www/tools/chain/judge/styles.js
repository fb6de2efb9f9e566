import { css } from "../../../ui/dom.js";
import { colorStyles } from "../colors.js";

export const styles = css`
  ${colorStyles}
  .judge h3 {
    font-size: 17px;
    line-height: 1.3;
  }
  .judge code {
    padding: 10px 12px;
    border-radius: 10px;
    background: var(--well);
    font:
      14px ui-monospace,
      monospace;
  }
  .judge-pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 10px;
  }
  .judge textarea {
    line-height: 1.2;
  }
  .judge textarea[aria-invalid] {
    border-color: var(--bad);
  }
  .judge-result {
    scroll-margin: 20px;
  }
  .judge-board {
    width: 100%;
    max-width: 210px;
    table-layout: fixed;
    border-spacing: 2px;
    font:
      600 14px/22px ui-monospace,
      monospace;
    text-align: center;
  }
  .judge-board caption {
    font: 600 14px/1.4 var(--font);
  }
  .judge-board :is(th, td) {
    padding: 0;
  }
  .judge-board th {
    color: var(--quiet);
    font-size: 11px;
    font-weight: 400;
  }
  .judge-board [data-color] {
    border-radius: 5px;
    background: var(--piece);
    color: #14172a;
  }
  .judge-board [data-color="."] {
    background: var(--well);
    color: var(--quiet);
  }
  .judge-board .marked {
    outline: 2px solid var(--text);
    outline-offset: -1px;
  }
  .judge-cases {
    margin: 0;
    padding: 0;
    border-top: 1px solid var(--line);
    list-style: none;
  }
  .judge-cases li {
    display: grid;
    grid-template-columns: clamp(116px, 36%, 150px) minmax(0, 1fr);
    align-items: start;
    gap: 10px 14px;
    padding: 14px 0;
    border-bottom: 1px solid var(--line);
  }
  .judge-cases .stack {
    gap: 4px;
  }
  .judge-cases .row {
    grid-column: 1 / -1;
    gap: 6px;
  }
  .judge-cases button {
    padding: 0 9px;
    font-size: 14px;
  }
`;
