// A board that takes input, and where its tools stand in a post or on a lesson's page.

import { css } from "../../../ui/dom.js";

export const editStyles = css`
  .pad[data-input] {
    cursor: pointer;
    touch-action: pinch-zoom;
  }
  .pad[data-input="paint"] {
    cursor: crosshair;
  }
  .pad[data-input][data-scrolls] {
    touch-action: pan-y pinch-zoom;
  }
  .toast {
    position: absolute;
    top: 28%;
    left: 50%;
    width: max-content;
    max-width: 90%;
    translate: -50%;
    pointer-events: none;
    text-align: center;
  }
  .toast:not(:empty) {
    padding: 8px 14px;
    border-radius: 10px;
    background: var(--card);
    box-shadow: 0 4px 16px #0006;
    font-weight: 600;
  }
  .swatch {
    width: 30px;
    height: 30px;
  }
  .caption[data-room]::before {
    content: attr(data-room);
    visibility: hidden;
  }
  .compact .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  /* The figures come and go, and the tools under them stay put. */
  .edited .outcome {
    align-content: start;
    min-height: 104px;
  }
  /* On a phone the board shares its row with the tools. */
  @container (max-width: 400px) {
    .compact.edited {
      grid-template-columns: minmax(0, 1fr) 94px;
      gap: 6px;
    }
    .compact.edited .board {
      --cell: min(30px, 640px / var(--rows), (100cqw - 100px) / var(--columns));
    }
    .edited .side > :not(.tools, .actions) {
      grid-column: 1 / -1;
      order: -1;
    }
    .edited .outcome {
      min-height: 0;
    }
    .edited .figures {
      display: none;
    }
    .edited.page {
      grid-template-rows: auto minmax(0, 1fr) auto;
    }
    .edited.page .words {
      max-height: max(42cqh, 100cqh - 300px);
    }
  }
`;
