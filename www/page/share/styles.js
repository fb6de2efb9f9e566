import { css } from "../../ui/dom.js";

export const styles = css`
  .share {
    --dialog-width: 940px;
  }
  .share .segmented {
    justify-self: start;
    max-width: 100%;
  }
  .share .columns {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    gap: 20px;
  }
  .share .prose {
    font-family: var(--font);
  }
  .share .snippet {
    background: var(--page);
    font-size: 13px;
    word-break: break-all;
  }
  .share .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 4px 12px;
  }
  .share .choices .field {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .share .hint,
  .share .warning {
    font-size: 13px;
  }
  .share .warning {
    padding: 8px 12px;
    border-radius: 10px;
    background: var(--tint);
  }
  .share .policy summary {
    padding: calc(var(--target) / 2 - 9px) 0;
    font-size: 13px;
    cursor: pointer;
  }
  .share .policy pre {
    margin: 6px 0 0;
    padding: 8px 10px;
    border-radius: 10px;
    background: var(--page);
    font-size: 13px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .share .row a {
    display: inline-flex;
    align-items: center;
    min-height: var(--target);
    padding: 0 6px;
  }
  .share .picture {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 10px;
    height: 100%;
    min-height: 200px;
    padding: 16px;
    border-radius: 14px;
    background: var(--page);
  }
  .share .picture img {
    max-width: 100%;
    max-height: 500px;
    box-shadow: 0 0 0 1px var(--line);
  }
  .share .picture progress {
    width: 200px;
  }
  .measuring {
    position: fixed;
    top: 0;
    right: 100%;
    visibility: hidden;
  }
  /* In a frame the buttons are a phone's, whatever screen it is measured on. */
  .measuring ::part(frame) {
    --target: 44px;
  }
  @media (pointer: coarse) {
    .share .snippet {
      /* Below 16px, iPhones zoom in on a field. */
      font-size: 16px;
    }
  }
  @media (max-width: 720px) {
    .share {
      --above: 8px;
    }
    .share .dialog-body {
      padding-inline: 12px;
    }
    .share .columns {
      grid-template-columns: minmax(0, 1fr);
    }
    /* A picture comes first, so that it is seen before it is sent. */
    .share .columns:has(.picture) {
      gap: 12px;
    }
    .share .columns:has(.picture) > .stack {
      display: contents;
    }
    .share .columns:has(.picture) :is(.segmented, .preview) {
      order: -2;
    }
    .share .columns:has(.picture) :is(.file-actions, .notice) {
      order: -1;
    }
    .share .picture {
      min-height: 44dvh;
      padding: 8px;
    }
    .share .picture img {
      max-height: calc(44dvh - 46px);
    }
    .share .segmented {
      justify-self: stretch;
    }
    .share .segmented button {
      flex: auto;
      padding: 0 4px;
      font-size: 14px;
    }
  }
`;
