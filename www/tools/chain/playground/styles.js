import { css } from "../../../ui/dom.js";

export const styles = css`
  .full {
    /* The height and width that other things take from the board. */
    --top: 80px;
    --above-and-below: 124px;
    --beside: 100cqw - 480px;
    /* The column beside the board is as wide in every mode, so that the tabs stay put. */
    --rail: 94px;
    --height: 100svh - min(var(--top), 200px) - var(--above-and-below) - var(--pad);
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
    min-width: 320px;
  }
  .under {
    grid-column: 1 / -1;
    padding-left: calc(var(--rail) - var(--tool));
  }
  .under:has(.thumb-pad) {
    padding-left: calc(var(--rail) + 14px);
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
  .side h2 {
    font-size: 15px;
  }
  .how-to {
    padding: 0 20px;
    font-size: 14px;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: end;
    gap: 10px;
  }
  .fields button {
    padding: 0 6px;
  }
  .more button:has(canvas) {
    padding: 0 12px 0 6px;
  }
  .result-top {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: space-between;
    gap: 6px;
  }
  .tool-rack,
  .stage .transport,
  .steps {
    /* Each is then painted on its own, and not again for every cell of a stroke. */
    isolation: isolate;
  }
  .result-top .outcome {
    flex: 1 1 270px;
  }
  .result .figures span + span::before {
    content: " · ";
  }
  .tray {
    display: flex;
    gap: 2px;
    margin-top: 8px;
  }
  .tray:empty {
    display: none;
  }
  .tray svg {
    width: 22px;
    height: 22px;
  }
  .steps {
    width: calc(100% + 16px);
    margin: 0 -8px;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  .steps :is(td, th) {
    padding: 0 8px;
    font-weight: 400;
    text-align: right;
    white-space: nowrap;
  }
  .steps thead th {
    padding-bottom: 4px;
    color: var(--quiet);
    font-size: 12px;
    font-weight: 500;
  }
  .steps tr > :nth-child(-n + 2) {
    padding-right: 0;
    text-align: left;
  }
  .steps tbody th {
    width: 1%;
    padding: 0;
  }
  .steps button {
    display: flex;
    justify-content: start;
    gap: 10px;
    min-height: calc(var(--target) * 3 - 88px);
    padding: 0 8px;
    border: 0;
    background: none;
    font-weight: 400;
    outline-offset: -2px;
    text-align: left;
  }
  .steps td button {
    padding-left: 0;
    color: var(--accent);
    white-space: normal;
  }
  .steps svg {
    flex: none;
    width: 24px;
    height: 24px;
  }
  .bonus {
    min-height: 18px;
    margin: 2px 0 -8px;
    font-size: 13px;
  }
  /* Where a step has several groups, a line shows where it ends. */
  .steps:has(button + button) tbody tr {
    border-top: 1px solid var(--line);
  }
  .steps .current {
    background: var(--tint);
  }
  .steps svg[data-color] {
    fill: var(--piece);
  }
  .of-move .result-top {
    flex-wrap: nowrap;
    height: 64px;
  }
  .moves.card {
    padding-block: 6px 12px;
  }
  .advice {
    font-size: 13px;
  }
  .sequel {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding-left: 14px;
    border-radius: 12px;
    background: var(--tint);
    font-size: 14px;
    line-height: 1.2;
  }
  .sequel button {
    flex: none;
    border: 0;
    background: none;
    color: var(--accent);
    font-size: 14px;
  }
  .triggers ul {
    margin: 4px 0 0;
    padding: 0;
  }
  .triggers li {
    display: grid;
    grid-template-columns: minmax(64px, auto) 1fr auto;
    align-items: center;
    gap: 10px;
    padding-top: 6px;
  }
  .triggers em {
    display: block;
    color: var(--bad);
    font-size: 13px;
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
    .side .card {
      padding-inline: 14px;
    }
    .steps,
    .steps button {
      font-size: 13px;
    }
    .steps :is(td, th) {
      padding-left: 2px;
    }
    .steps thead th {
      white-space: normal;
    }
    .steps thead th:first-child {
      padding-left: 8px;
    }
    .steps td button {
      gap: 4px;
      padding: 0;
    }
    .shape-name {
      font-size: 0;
    }
    .shape-name::before {
      content: attr(data-short);
      font-size: 13px;
    }
    .result .row button {
      flex: 1;
      padding: 0 6px;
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
