// The goal, and a line that says how things stand. It is always in view.

import { classes } from "../../../ui/controls.js";
import { css } from "../../../ui/dom.js";
import { h } from "../../../ui/preact.js";

/** @typedef {{ text: string, tone?: "good" | "bad" }} Standing */

const styles = css`
  .puzzle {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
  }
  .puzzle-words {
    flex: 1 1 100%;
    min-width: 0;
  }
  .goal {
    font-size: 24px;
    font-weight: 700;
    line-height: 1.2;
  }
  .condition {
    font-size: 13px;
  }
  /* It has room for a verdict from the start, so that one moves nothing. */
  .standing {
    width: 100%;
    min-height: 2.5em;
    color: var(--quiet);
    line-height: 1.25;
  }
  .standing[data-tone="good"] {
    color: var(--good);
    font-weight: 700;
  }
  .standing[data-tone="bad"] {
    color: var(--bad);
  }
  .card.puzzle:has([data-tone="good"]) {
    border-color: var(--good);
    background: var(--good-tint);
  }
  .compact .goal {
    font-size: 17px;
  }
  .compact .standing {
    min-height: 3.75em;
    font-size: 14px;
  }
  .compact .puzzle button {
    padding: 0 8px;
    font-size: 14px;
  }
  @container (max-width: 400px) {
    .compact .puzzle-words {
      flex-basis: 0;
    }
    .compact .goal {
      font-size: 15px;
    }
    .compact .standing {
      order: 1;
      min-height: 2.5em;
      font-size: 13px;
    }
  }
`;

/**
 * @param {object} props
 * @param {import("../../../runtime/tool.js").Host} props.host
 * @param {string} props.goal
 * @param {string} [props.condition] What else a player must know.
 * @param {Standing} props.standing
 * @param {import("../../../ui/preact.js").Children} [props.children]
 */
export function Banner({ host, goal, condition, standing: { text, tone }, children }) {
  host.adopt(styles);
  const words = h(
    "div",
    { class: "puzzle-words" },
    h("p", { class: "goal" }, goal),
    condition && h("p", { class: "condition" }, condition),
  );
  return h(
    "div",
    { class: classes("puzzle", host.playground && "card") },
    words,
    h("p", { class: "standing", role: "status", "data-tone": tone }, text),
    children,
  );
}
