// Where the board, its tools and the cards stand, at each size of screen.

import { css } from "../../../ui/dom.js";

export const styles = css`
  .full {
    /* The height and width that other things take from the board. */
    --top: 80px;
    --above-and-below: 124px;
    --beside: 100cqw - 480px;
    /* The column beside the board is as wide in every mode, so that the tabs stay put. */
    --rail: 94px;
    --height: 100svh - min(var(--top), 230px) - var(--above-and-below) - var(--pad);
    /* How much taller the pad is than the slider. */
    --pad: 0px;
    /* Eleven tools and their gaps stand beside the board. */
    --tool: clamp(var(--target), (var(--height) - 60px) / 11, 46px);
    display: grid;
    grid-template: "top top" auto "stage banner" auto "stage side" 1fr / auto minmax(0, 490px);
    justify-content: center;
    column-gap: 22px;
  }
  .full .board {
    --tallest-cell: max(16px, (var(--height)) / var(--rows));
    --cell: min(52px, var(--tallest-cell), (var(--beside)) / var(--columns));
  }
  .top {
    grid-area: top;
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 0 12px calc(var(--rail) + 14px);
  }
  .beside-tabs {
    flex: 1;
    display: flex;
    height: var(--target);
  }
  .beside-tabs:empty {
    display: none;
  }
  .beside-tabs button {
    margin-left: 6px;
    padding: 0 8px;
    font-size: 14px;
    line-height: 1.1;
  }
  @media (max-width: 820px), (max-height: 480px) {
    .beside-tabs {
      justify-content: end;
    }
    .puzzle:has(.next:not([hidden])) > button:not(.next) {
      display: none;
    }
  }
  .brief {
    display: none;
    flex: 1;
    align-content: center;
    height: 44px;
    /* A new answer is then laid out without the rest of the page. */
    contain: size layout;
    font-size: 12px;
    line-height: 1.15;
    text-align: right;
    white-space: nowrap;
  }
  .brief strong {
    font-size: 20px;
  }
  .brief .long {
    font-size: 14px;
    white-space: normal;
  }
  @media (max-width: 359px) {
    .brief strong {
      font-size: 14px;
      white-space: normal;
    }
    .brief .long {
      font-size: 12px;
    }
  }
  .banner {
    grid-area: banner;
  }
  .banner:has(> :not([hidden])) {
    margin-bottom: 12px;
  }
  .stage {
    grid-area: stage;
    position: sticky;
    top: 12px;
    align-self: start;
    display: grid;
    grid-template-columns: var(--rail) 1fr;
    gap: 12px 14px;
    /* Room for the slider under a small board. */
    min-width: 380px;
  }
  .under {
    grid-column: 1 / -1;
    padding-left: calc(var(--rail) - var(--tool));
  }
  .under:has(.thumb-pad) {
    padding-left: calc(var(--rail) + 14px);
  }
  .ending {
    display: contents;
  }
  .rail:has(.ending:not([hidden])) .gesture {
    display: none;
  }
  .game-actions button.square,
  .game-actions button {
    flex: 1 1 auto;
    padding: 0 8px;
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
  .speed {
    width: var(--tool);
    margin-right: 8px;
    font-size: 13px;
  }
  .full .tools {
    display: grid;
    grid-template-columns: var(--tool);
    grid-auto-rows: var(--tool);
    justify-content: end;
    gap: 6px;
  }
  .full .side {
    grid-area: side;
  }
  .panels {
    display: contents;
  }
  /* On a phone these are off screen, and need not hold up a frame of the board. */
  .panels > .card {
    content-visibility: auto;
    contain-intrinsic-height: auto 50px;
  }
  .more button:has(canvas) {
    padding: 0 12px 0 6px;
  }
  .tool-rack,
  .stage .transport,
  .steps {
    /* Each is then painted on its own, and not again for every cell of a stroke. */
    isolation: isolate;
  }
  @media (max-height: 700px) {
    .full .tools {
      grid-template-columns: repeat(2, var(--tool));
    }
  }
  @media (max-width: 820px) {
    .full {
      --above-and-below: 132px;
      --beside: 100cqw - 58px;
      --tool: 44px;
      grid-template: "top" "banner" "stage" "side" / minmax(0, 560px);
    }
    .full:has(.banner > :not([hidden])) {
      --above-and-below: 190px;
    }
    .full:has(.rail) {
      --rail: 84px;
      --beside: 100cqw - 94px;
      --pad: 8px;
    }
    .rail {
      width: var(--rail);
    }
    .full .stage .under {
      padding: 0;
    }
    .full .thumb-pad {
      height: calc(var(--target) + var(--pad));
    }
    .top {
      margin: 0 0 6px;
    }
    .brief {
      display: grid;
    }
    .banner:has(> :not([hidden])) {
      margin-bottom: 6px;
    }
    .stage {
      position: static;
      grid-template-columns: 1fr auto;
      gap: 6px 10px;
      min-width: 0;
      margin-bottom: 14px;
    }
    .full .board {
      justify-self: center;
    }
    .tool-rack {
      grid-area: 1 / 2;
    }
    .full .tools {
      gap: 4px;
    }
    .speed {
      order: 1;
      margin: 0;
    }
  }
  @media (max-width: 640px) {
    .full {
      --top: 58px;
      --above-and-below: 108px;
    }
    .full:has(.banner > :not([hidden])) {
      --above-and-below: 168px;
    }
  }
  @media (max-width: 820px) and (max-height: 700px) {
    .full {
      --beside: 100cqw - 102px;
    }
  }
  /* A phone on its side gives the board its whole height, and has everything else beside it. */
  @media (min-width: 561px) and (max-height: 480px) {
    .full,
    .full:has(.banner > :not([hidden])) {
      --above-and-below: 4px;
      --beside: 100cqw - 374px;
      --tool: 44px;
      grid-template:
        "board top" auto
        "board banner" auto
        "board tools" auto
        "board transport" 1fr
        "side side" auto
        / auto minmax(0, 400px);
      column-gap: 14px;
    }
    .stage {
      display: contents;
    }
    .top {
      margin: 0 0 6px;
    }
    .brief {
      display: grid;
    }
    .full .board {
      grid-area: board;
    }
    .tool-rack {
      grid-area: tools;
    }
    .full .tools {
      grid-template-columns: repeat(auto-fill, var(--tool));
    }
    .full:has(.rail) {
      --beside: 100cqw - 374px;
      --pad: 0px;
    }
    .full .stage .tools.rail {
      flex-flow: row-reverse wrap;
      width: auto;
    }
    .rail .gesture {
      width: 100%;
    }
    .full .stage .rail button {
      flex: 1;
    }
    .full .stage .under {
      padding: 0;
      grid-area: transport;
      align-self: start;
      margin-top: 10px;
    }
    .full .side {
      margin-top: 14px;
      /* Or its text would widen the board's column. */
      contain: inline-size;
    }
  }
`;
