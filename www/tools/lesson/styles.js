import { css } from "../../ui/dom.js";

export const styles = css`
  .lesson {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    container-type: inline-size;
  }
  .lesson > header,
  .lesson > footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  .lesson h2 {
    font-size: 18px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .lesson select {
    flex: none;
    min-height: 32px;
    margin-left: auto;
    border: 0;
    background: none;
    color: var(--quiet);
    /* Below 16px, iPhones zoom in on a field. */
    font: 16px var(--font);
  }
  .lesson option {
    background: var(--card);
  }
  /* One height for all pages keeps Next under the pointer. */
  .pages {
    height: 460px;
    outline: 0;
  }
  .pages.low {
    height: 320px;
  }
  @container (width < 520px) {
    .pages {
      height: 520px;
    }
    .pages.low {
      height: 470px;
    }
  }
  .pages > * {
    height: 100%;
  }
  .lesson footer button {
    flex: none;
    gap: 0;
    min-width: 88px;
    padding: 0 10px;
  }
  .dots {
    display: flex;
    flex: 0 1 240px;
    justify-content: center;
    gap: min(6px, 0.6%);
    min-width: 0;
    overflow: hidden;
  }
  .dots:not(:has(:nth-child(9))) {
    gap: 6px;
  }
  .dots span {
    flex: 0 1 8px;
    height: 8px;
    border-radius: 4px;
    background: var(--edge);
  }
  .dots .current {
    flex: 0 0 20px;
    background: var(--accent);
  }
  .lesson + .actions {
    justify-content: center;
    margin-bottom: -10px;
  }
`;
