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
  /* One height for all pages keeps Next under the pointer. Long words add to it, by an unseen copy. */
  .room-for-words {
    --usual: 460px;
    --beside-words: 380px;
    position: relative;
    min-height: min(var(--usual), var(--screen-room, var(--usual)));
  }
  .room-for-words::before {
    content: attr(data-words);
    display: block;
    padding-top: var(--beside-words);
    font-size: 16px;
    white-space: pre-line;
    overflow-wrap: anywhere;
    visibility: hidden;
  }
  .room-for-words.low {
    --usual: 320px;
    --beside-words: 240px;
  }
  @container (width < 520px) {
    .room-for-words {
      --usual: 520px;
      --beside-words: 350px;
    }
    .room-for-words.low {
      --usual: 470px;
      --beside-words: 290px;
    }
  }
  .pages {
    position: absolute;
    inset: 0;
    outline: 0;
  }
  .pages > * {
    height: 100%;
  }
  /* A page that has to be scrolled even so fades out at its foot, until its end is in view. */
  @supports (animation-timeline: scroll()) {
    .pages > ::part(frame) {
      animation: more-below step-end;
      animation-timeline: scroll(self);
    }
    @keyframes more-below {
      from {
        mask-image: linear-gradient(to top, transparent, #000 48px);
      }
      95% {
        mask-image: none;
      }
    }
  }
  .lesson > .unneeded {
    visibility: hidden;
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
