// Where the board, its tools and the cards stand, at each size of screen.

import { css } from "../../../ui/dom.js";

export const styles = css`
  .full {
    /* The height and width that other things take from the board. */
    --top: 80px;
    --above-and-below: 2 * var(--target) + 48px;
    --pad: 0px;
    --banner: 0px;
    --beside: 100cqw - 480px;
    --height: 100svh - min(var(--top), 230px) - (var(--above-and-below)) -
      (var(--pad)) - var(--banner);
    /* Eleven tools and their gaps stand beside the board. */
    --tool: clamp(var(--target), (var(--height) - 60px) / 11, 46px);
    /* The column beside the board is as wide in every mode, so that the tabs stay put. */
    --rail: 46px;
    display: grid;
    grid-template: "top top" auto "stage banner" auto "stage side" 1fr / auto minmax(0, 490px);
    justify-content: center;
    column-gap: 22px;
  }
  .full.with-pad {
    --pad: var(--target) + 12px;
  }
  .full .board {
    --tallest-cell: max(16px, (var(--height)) / var(--rows));
    --cell: min(52px, var(--tallest-cell), (var(--beside)) / var(--columns));
    grid-area: board;
  }
  .across {
    grid-area: 2 / 1 / -1 / -1;
    contain: inline-size;
    /* The empty stage lies under it. */
    z-index: 1;
  }
  .top {
    grid-area: top;
    display: flex;
    align-items: center;
    margin: 0 0 12px calc(var(--rail) + 14px);
  }
  .sound {
    grid-area: top;
    place-self: start end;
    color: var(--quiet);
  }
  .beside-tabs {
    display: flex;
    height: var(--target);
  }
  .beside-tabs button {
    margin-left: 6px;
    padding: 0 8px;
    font-size: 14px;
    line-height: 1.1;
  }
  .brief {
    display: grid;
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
    margin-bottom: 12px;
  }
  .banner .next {
    margin-left: auto;
  }
  .stage {
    grid-area: stage;
    position: sticky;
    top: 12px;
    align-self: start;
    display: grid;
    grid-template: "tools board" "under under" / var(--rail) auto;
    justify-content: start;
    gap: 0 14px;
    /* As wide as the standard board ever is, so that a change of mode moves nothing. */
    min-width: max(380px, var(--rail) + 14px + min(0.57 * (100svh - 208px), 406px, var(--beside)));
  }
  .tool-rack {
    grid-area: tools;
  }
  .under {
    grid-area: under;
    min-width: 330px;
    margin-top: 12px;
    padding-left: calc(var(--rail) - var(--tool));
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
  /* On a phone these are off screen, and need not hold up a frame of the board. */
  .full:not(.played) .side > .card {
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
    .full {
      --rail: 94px;
    }
    .full .tools {
      grid-template-columns: repeat(2, var(--tool));
    }
  }
  /* Where there is width to spare, a game's buttons stand under the board. */
  @media (min-width: 821px) and (min-height: 481px) {
    .played .stage {
      grid-template-areas: ". board" ". under" ". tools";
    }
    .played :is(.tool-rack, .under) {
      min-width: 290px;
      margin-top: 12px;
      padding: 0;
    }
  }
  @media (max-width: 820px), (max-height: 480px) {
    .top {
      justify-content: space-between;
      margin: 0 0 6px;
    }
    .sound {
      grid-area: sound;
      justify-self: start;
      margin: 4px 14px;
    }
    .banner {
      margin-bottom: 6px;
    }
    .full .card.puzzle {
      gap: 0;
      padding: 3px 10px;
      border-radius: 12px;
    }
    .full .goal {
      font-size: clamp(13px, 4.1vw, 15px);
    }
    .full .standing {
      font-size: 13px;
    }
    .full .under {
      min-width: 0;
      padding: 0;
    }
    .full.reading .moves {
      min-height: 234px;
      padding-block: 4px 0;
    }
    .reading .move-rows {
      height: 132px;
    }
    .reading .moves :is(.advice, .note-box) {
      min-height: 90px;
    }
    .reading .moves-top {
      order: 1;
    }
  }
  @media (max-width: 820px) {
    .full {
      --above-and-below: 132px;
      --beside: 100cqw - 58px;
      --tool: 44px;
      grid-template: "top" "banner" "stage" "side" "sound" / minmax(0, 560px);
    }
    .full.with-banner {
      --banner: 66px;
    }
    .full.with-pad {
      --pad: 8px;
    }
    .stage {
      position: static;
      grid-template: "board tools" "under under" / minmax(0, 1fr) auto;
      gap: 0 10px;
      min-width: 0;
      margin-bottom: 14px;
    }
    .full .board {
      justify-self: center;
    }
    .under {
      margin-top: 6px;
    }
    .full .tools {
      gap: 4px;
    }
    .full .thumb-pad {
      height: calc(var(--target) + var(--pad));
    }
    .transport .speed {
      order: 1;
      margin: 0;
    }
  }
  @media (max-width: 640px) {
    .full {
      --top: 58px;
      --above-and-below: 108px;
    }
  }
  @media (max-width: 820px) and (max-height: 700px) {
    .full {
      --beside: 100cqw - 102px;
    }
  }
  /* On a phone held upright, they stand beside it: Back and Forward lowest, nearest the thumb. */
  @media (max-width: 820px) and (min-height: 481px) {
    .full.played {
      --beside: 100cqw - 98px;
    }
    .full .rail {
      flex-flow: column;
      gap: 4px;
      width: 88px;
      height: 100%;
    }
    .full .rail button {
      flex: none;
    }
    .full .rail .next {
      margin-block: auto;
    }
    .full .gesture {
      flex: 1;
      container-type: size;
    }
    .full .rail .replay {
      margin-bottom: auto;
    }
    /* The list and three lines of a note are in view, and the board has the rest. */
    .full.reading {
      --pad: 190px;
    }
  }
  /* A phone on its side gives the board its whole height, and has everything else beside it. */
  @media (min-width: 561px) and (max-height: 480px) {
    .chain.full {
      --above-and-below: 4px;
      --pad: 0px;
      --banner: 0px;
      --beside: 100cqw - 374px;
      --tool: 44px;
      grid-template:
        "board top" auto
        "board banner" auto
        "board tools" auto
        "board under" 1fr
        "side side" auto
        "sound sound" auto
        / auto minmax(0, 400px);
      column-gap: 14px;
    }
    .stage {
      display: contents;
    }
    .full .tools {
      grid-template-columns: repeat(auto-fill, var(--tool));
    }
    .full .rail :is(.gesture, .next) {
      order: 1;
      width: 100%;
      min-height: var(--target);
    }
    .reading .move-rows {
      height: 88px;
    }
    .full .rail button {
      font-size: 13px;
    }
    .under {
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
