// A drill's screen. It is Play's, with words that keep their room.

import { css } from "../../../ui/dom.js";

export const styles = css`
  .drill .top > button {
    flex: none;
    gap: 0;
    padding: 0 10px 0 2px;
  }
  .drill-choices {
    display: flex;
    gap: 6px;
    min-width: 0;
    margin-left: 12px;
  }
  .drill .standing {
    min-height: 3.75em;
  }
  .drill .standing:not([data-tone]) {
    color: var(--text);
  }
  .drill .next {
    gap: 0;
    padding-right: 6px;
  }
  .chain-count {
    min-height: var(--target);
    font-size: 24px;
    font-weight: 700;
    text-align: center;
  }
  .answers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(44px, 14%), 1fr));
    gap: 6px;
  }
  .answers button {
    padding: 0;
    font-size: 18px;
  }
  .answers button.right {
    border-color: var(--good);
    background: var(--good-tint);
    color: var(--good);
  }
  .answers button.wrong {
    background: var(--bad-tint);
    color: var(--bad);
    text-decoration: line-through;
  }
  @media (min-width: 821px) and (min-height: 481px) {
    /* A cropped board has larger cells, but must not push the words aside. */
    .full.drill {
      --beside: min(100cqw - 480px, clamp(320px, 0.57 * (100svh - 208px), 406px));
    }
    .drill.wordy .standing {
      min-height: 5em;
      font-size: 17px;
    }
  }
  @media (max-width: 820px), (max-height: 480px) {
    .drill-choices {
      margin-left: 6px;
      text-align: right;
    }
    .drill-choices select {
      padding-inline: 4px 0;
    }
    .drill.wordy .standing {
      min-height: 5em;
      font-size: 14px;
    }
    .aside {
      display: flex;
      flex: 1;
      flex-direction: column;
      justify-content: end;
    }
    .aside .check {
      gap: 5px;
      font-size: 12px;
      line-height: 1.2;
    }
    .drill .rail .next {
      margin-block: 0;
    }
  }
  @media (min-width: 561px) and (max-height: 480px) {
    .aside {
      flex-basis: 100%;
      min-height: var(--target);
    }
    .full.drill .standing {
      min-height: 3.75em;
    }
  }

  @media (max-width: 820px) and (min-height: 481px) {
    .full.drill {
      --banner: 82px;
    }
    .full.drill.wordy {
      --banner: 103px;
    }
    .full.drill:has(.answers > :nth-child(7)) {
      --pad: 50px;
    }
    /* A board that is cropped stands on the same floor, so that no button moves from page to page. */
    .drill .stage {
      grid-template-rows: minmax(min(var(--height), 560px), auto);
    }
    .drill .board {
      align-self: end;
    }
  }
`;
