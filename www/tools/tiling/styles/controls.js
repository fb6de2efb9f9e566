// The toolbars and fields.

import { css } from "../../../ui/dom.js";

export const controlStyles = css`
  .toolbar .last {
    margin-left: auto;
  }
  .toolbar input[type="number"] {
    width: 66px;
    padding-right: 4px;
  }
  .size {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .place {
    padding-left: 4px;
    font-variant-numeric: tabular-nums;
  }
  .help {
    font-size: 13px;
  }
  .supply .field {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .supply .field > span {
    color: inherit;
    font-size: inherit;
    overflow-wrap: anywhere;
  }

  .rules {
    display: grid;
    gap: 8px;
  }
  .rules > div {
    display: flex;
    align-items: end;
    gap: 8px;
  }
  .rules > div > .field {
    flex: 1;
  }
  .item {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 8px;
  }
  /* It stays in view below a long list, as any dialog's does. */
  .scratch > .notice:not(:empty) {
    position: sticky;
    bottom: 8px;
  }
  .three-fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: end;
    gap: 12px;
  }
  dialog.make-puzzles {
    --dialog-width: 440px;
  }
  .areas {
    display: flex;
    align-items: end;
    gap: 20px;
    font-size: 24px;
    font-variant-numeric: tabular-nums;
  }
  .areas small {
    display: block;
    color: var(--quiet);
    font-size: 13px;
  }
  .areas .sign {
    color: var(--quiet);
  }
`;
