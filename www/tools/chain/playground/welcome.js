// The first screen: the same editor and board, with one sentence and few buttons.

import { Button } from "../../../ui/controls.js";
import { css } from "../../../ui/dom.js";
import { useHasLasted, useLifetime } from "../../../ui/hooks.js";
import { Icon, PAUSE, PLAY } from "../../../ui/icons.js";
import { h } from "../../../ui/preact.js";
import { EditBoard } from "../edit/input.js";
import { PAINTING } from "../edit/painting.js";
import { BrushButton, COLORS, ERASER, PieceButton } from "../edit/palette.js";
import { useGlance } from "../glance.js";
import { headlineOf } from "../words.js";

/** @import { Greeting, Host } from "../../../runtime/tool.js" */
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
  @media (max-width: 560px), (max-width: 640px) and (min-height: 481px) {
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
      grid-template-columns: minmax(0, 420px) 330px;
      margin: 0;
    }
    .welcome-words {
      font-size: 15px;
    }
    .welcome h2 {
      font-size: 26px;
    }
  }
`;

/** Whether the first screen is shown. It fires `change`. */
export class Welcoming extends EventTarget {
  /** @type {Greeting | undefined} */
  greeting;
  /** Whether the focus was in the first screen when that ended. */
  hadFocus = false;
  #host;

  /** @param {Host} host */
  constructor(host) {
    super();
    this.#host = host;
  }

  /** @type {(greeting: Greeting, signal: AbortSignal) => void} */
  begin = (greeting, signal) => {
    this.#show(greeting);
    signal.addEventListener("abort", () => this.#show(undefined), { signal: this.#host.signal });
  };

  /** @param {Greeting | undefined} greeting */
  #show(greeting) {
    this.greeting = greeting;
    this.hadFocus = this.#host.root.matches(":focus-within");
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {Stage & { tabs: import("./tabs.js").Tabs, greeting: Greeting }} props */
export function Welcome({ session, clock, board, tabs, greeting: { leave } }) {
  const { host, t } = session;
  const stage = { session, clock, board };
  host.adopt(styles);
  const isOutgrown = useGlance(session, () => needsWholeEditor(stage));
  useLifetime(() => isOutgrown && leave(), [isOutgrown]);

  const words = h(
    "div",
    { class: "welcome-words" },
    h("h2", { class: "headline" }, "Popomino"),
    h("p", { class: "quiet" }, t("welcome")),
  );
  const palette = h(
    "div",
    { class: "row", role: "group", "aria-label": t("palette") },
    COLORS.map((letter) => h(PieceButton, { session, letter })),
    h(BrushButton, { session, brush: ERASER, label: t("erase"), showsName: true }),
  );
  // A tap during the chain, or just after it, paints on the example and not on what is left of it.
  const window = { class: "window", onPointerDownCapture: () => clock.jumpTo(0) };
  const editor = h(
    "div",
    { class: "welcome-editor stack" },
    h("div", window, h(EditBoard, { ...stage, input: PAINTING })),
    h("div", { class: "row" }, h(WatchButton, stage), h(Headline, stage)),
    palette,
  );
  const ways = h(
    "div",
    { class: "welcome-ways" },
    h(Button, { onClick: () => tabs.practise("puzzles") }, t("solveOne")),
    h(Button, { onClick: () => tabs.practise("course") }, t("learn")),
    h(Button, { class: "whole", onClick: () => leave() }, t("wholeEditor")),
  );
  return h("div", { class: "chain welcome" }, words, editor, ways);
}

/**
 * It does in any other mode, and once the keys have taken the cursor out of view.
 * @param {Stage} stage
 */
function needsWholeEditor({ session: { glance, status }, board }) {
  const { cursor, progress } = glance;
  const isAbove = cursor && cursor[1] < progress.rows.length - ROWS_SHOWN;
  const hasLeftPaint = status.mode !== "paint" || Boolean(status.settings.practice);
  return hasLeftPaint || Boolean(isAbove && board.pad.current?.matches(":focus"));
}

/** @param {Stage} stage */
function Headline({ session }) {
  const text = useGlance(session, () => headlineOf(session), true);
  return h("strong", {}, text);
}

/** @param {Stage} stage */
function WatchButton({ session, clock }) {
  const isPlaying = useGlance(session, () => clock.isPlaying);
  const hasEnded = useGlance(session, () => clock.isAtEnd && clock.time > 0);
  const hasRested = useHasLasted(hasEnded, REST_MILLISECONDS);
  useLifetime(() => hasRested && clock.jumpTo(0), [hasRested]);
  return h(
    Button,
    { class: "primary", isAvailable: clock.duration > 0, onClick: () => clock.toggle() },
    h(Icon, { path: isPlaying ? PAUSE : PLAY }),
    session.t(isPlaying ? "pause" : "watchIt"),
  );
}
