// The goal, and a line that says how things stand. It is always in view.

import { css, h, setText } from "../../../ui/dom.js";

const styles = css`
  .puzzle {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 6px;
  }
  .puzzle-words {
    flex: 1 1 100%;
    min-width: 0;
  }
  .puzzle .goal {
    font-size: 24px;
    font-weight: 700;
    line-height: 1.2;
  }
  .puzzle .condition {
    font-size: 13px;
  }
  .puzzle .standing {
    min-height: 1.4em;
    margin-top: 4px;
    color: var(--quiet);
  }
  .puzzle .standing[data-tone="good"] {
    color: var(--good);
    font-weight: 700;
  }
  .puzzle .standing[data-tone="bad"] {
    color: var(--bad);
  }
  .card.puzzle:has([data-tone="good"]) {
    border-color: var(--good);
    background: var(--good-tint);
  }
  .compact .puzzle .goal {
    font-size: 17px;
  }
  .compact .puzzle .standing {
    min-height: 2.8em;
    font-size: 14px;
  }
  @container (max-width: 400px) {
    .compact .puzzle-words {
      flex-basis: 0;
    }
    .page .puzzle .goal {
      font-size: 15px;
    }
  }
  @container (max-width: 420px) {
    .compact .puzzle button:has(.icon) {
      padding: 0;
    }
    .compact .puzzle .icon + span {
      display: none;
    }
  }
  @media (max-width: 820px), (max-height: 480px) {
    .full .card.puzzle {
      min-height: 54px;
      padding: 4px 4px 4px 10px;
      border-radius: 12px;
    }
    .full .puzzle-words {
      flex-basis: 0;
    }
    .full .puzzle .goal {
      font-size: clamp(13px, 4.1vw, 15px);
    }
    .full .puzzle .standing {
      margin: 0;
      font-size: 13px;
      line-height: 1.2;
    }
    .full .puzzle button:has(.icon) {
      padding: 0;
    }
    .full .puzzle .icon + span {
      display: none;
    }
  }
`;

export class Banner {
  #goal = h("p", { class: "goal" });
  #condition = h("p", { class: "condition" });
  #standing = h("p", { class: "standing", role: "status" });

  /** @param {import("../../../runtime/tool.js").Host} host */
  constructor(host) {
    host.adopt(styles);
    const words = h("div", { class: "puzzle-words" }, this.#goal, this.#condition, this.#standing);
    this.element = h("div", { class: host.playground ? "puzzle card" : "puzzle" }, words);
  }

  /**
   * @param {string} text
   * @param {string} [condition] What else a player must know.
   */
  showGoal(text, condition = "") {
    setText(this.#goal, text);
    setText(this.#condition, condition);
  }

  /**
   * @param {string} text
   * @param {"good" | "bad" | "plain"} [tone]
   */
  say(text, tone = "plain") {
    setText(this.#standing, text);
    if (this.#standing.dataset.tone !== tone) this.#standing.dataset.tone = tone;
  }
}
