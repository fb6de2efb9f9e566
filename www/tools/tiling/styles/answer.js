// The headline and its card.

import { css } from "../../../ui/dom.js";

export const answerStyles = css`
  .answer .words {
    min-height: 62px;
    overflow-wrap: anywhere;
  }
  .answer .words:focus {
    outline: none;
  }
  /* Room for a reason and a button, or the pieces' controls below would move with every answer. */
  .tiling:has(.board[data-mode="set"]) .answer {
    box-sizing: content-box;
    min-height: 136px;
  }
  .answer > button,
  .answer .search > :not(:empty) {
    margin-top: 10px;
  }
  .without-bar > .row,
  .compact .stage:has(.verdict:not(:empty)) .help {
    display: none;
  }
  .compact:has(.board[data-mode="play"]) .words {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
    min-height: 0;
  }
  .compact:has(.board[data-mode="play"]) .headline {
    font-size: 18px;
  }
  .compact .headline {
    font-size: 24px;
  }
  .tiling .headline.long {
    font-size: 20px;
    line-height: 1.3;
  }
`;
