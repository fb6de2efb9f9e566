// The first screen: the same editor and board, with one sentence and few buttons.

import { latestOnly } from "../../../runtime/latest.js";
import { button, setAvailable } from "../../../ui/controls.js";
import { css, fill, h, setText } from "../../../ui/dom.js";
import { PAUSE, PLAY, icon } from "../../../ui/icons.js";
import { paintOnBoard } from "../edit/painting.js";
import { COLORS, ERASER, pieceButton, toolButton } from "../edit/palette.js";
import { headlineOf } from "../words.js";

/** @import { Stage } from "../types.js" */

const ROWS_SHOWN = 6;
/** How long the end of the chain stays, before the board is back to be painted. */
const REST_MILLISECONDS = 900;

const styles = css`
  .welcome {
    /* The rows in view, with the margin and the ruler under them. */
    --rows-shown: ${ROWS_SHOWN + 0.52};
    --room: 100svh - 280px;
    display: grid;
    grid-template: "words editor" 1fr "ways editor" 1fr / minmax(0, 420px) minmax(0, 402px);
    justify-content: center;
    gap: 20px 6cqw;
    margin-top: 4vh;
  }
  .welcome-words {
    grid-area: words;
    align-self: end;
    font-size: 19px;
  }
  .welcome h2 {
    font-size: 44px;
  }
  .welcome-editor {
    grid-area: editor;
    gap: 8px;
    container-type: inline-size;
  }
  .welcome .window {
    --cell: clamp(26px, (var(--room)) / var(--rows-shown), 100cqw / 6.7);
    display: flex;
    align-items: end;
    justify-self: center;
    height: calc(var(--cell) * var(--rows-shown));
    overflow: clip;
    border-radius: 12px;
  }
  .window:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  .welcome .row {
    flex-wrap: nowrap;
    gap: 5px;
  }
  .welcome .row > * {
    flex: 1 1 auto;
    padding: 0 2px;
    white-space: nowrap;
  }
  .welcome [role="group"] button {
    font-size: 13px;
  }
  .welcome .row > .primary {
    flex: 0 0 58%;
  }
  .welcome .primary .icon {
    fill: currentColor;
  }
  .welcome .row strong {
    font-size: 20px;
    text-align: center;
  }
  .welcome-ways {
    grid-area: ways;
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-content: start;
    gap: 0 8px;
  }
  .welcome-ways button {
    padding: 0 6px;
  }
  .welcome-ways .whole {
    grid-column: 1 / -1;
    border: 0;
    background: none;
    color: var(--accent);
  }
  @media (max-width: 640px) {
    .welcome {
      --room: 100svh - 372px;
      grid-template: "words" "editor" "ways" / minmax(0, 402px);
      gap: 8px;
      margin: 0;
    }
    .welcome-words {
      font-size: 14px;
    }
    .welcome h2 {
      font-size: 26px;
    }
  }
  @media (min-width: 561px) and (max-height: 480px) {
    .welcome {
      --room: 100svh - 170px;
      margin: 0;
    }
    .welcome-words {
      font-size: 15px;
    }
  }
`;

/**
 * It borrows the stage's board until `signal` ends.
 * @param {Stage} stage
 * @param {AbortSignal} signal
 * @param {import("./tabs.js").Tabs} tabs
 * @param {import("../../../runtime/tool.js").Greeting} greeting
 */
export function welcomeScreen(stage, signal, tabs, { learn, leave }) {
  const { session, board, clock } = stage;
  const { host, t } = session;
  host.adopt(styles);
  // A tap during the chain, or just after it, paints on the example and not on what is left of it.
  board.pad.addEventListener("pointerdown", () => clock.jumpTo(0), { signal, capture: true });
  paintOnBoard(stage, signal);
  const headline = h("strong");
  session.watchGlance(() => {
    setText(headline, headlineOf(session));
    const { cursor, progress } = session.glance;
    const isAbove = cursor && cursor[1] < progress.rows.length - ROWS_SHOWN;
    const isCursorOutOfView = isAbove && board.pad.matches(":focus");
    if (isCursorOutOfView || session.status.mode !== "paint") leave();
  }, signal);

  const words = h(
    "div",
    { class: "welcome-words" },
    h("h2", { class: "headline" }, "Popomino"),
    h("p", { class: "quiet" }, t("welcome")),
  );
  const palette = h(
    "div",
    { class: "row", role: "group", "aria-label": t("palette") },
    ...COLORS.map((letter) => pieceButton(session, signal, letter)),
    toolButton(session, signal, ERASER, t("erase"), undefined, true),
  );
  const editor = h(
    "div",
    { class: "welcome-editor stack" },
    h("div", { class: "window" }, board.element),
    h("div", { class: "row" }, watchButton(stage, signal), headline),
    palette,
  );
  const ways = h(
    "div",
    { class: "welcome-ways" },
    button(t("solveOne"), () => tabs.visitNew(0)),
    button(t("learn"), learn),
    button(t("wholeEditor"), leave, { class: "whole" }),
  );
  return h("div", { class: "chain welcome" }, words, editor, ways);
}

/**
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
function watchButton({ session, clock }, signal) {
  const element = button("", () => clock.toggle(), { class: "primary" });
  const nextRest = latestOnly(signal);
  let hasEnded = false;
  session.watchGlance(() => {
    const label = session.t(clock.isPlaying ? "pause" : "watchIt");
    if (element.textContent !== label) fill(element, icon(clock.isPlaying ? PAUSE : PLAY), label);
    setAvailable(element, clock.duration > 0);
    if (hasEnded === (clock.isAtEnd && clock.time > 0)) return;
    hasEnded = !hasEnded;
    const rest = nextRest();
    if (hasEnded) setTimeout(() => rest.aborted || clock.jumpTo(0), REST_MILLISECONDS);
  }, signal);
  return element;
}
