// Every line of the game, to go to, promote and delete.

import { Button, classes } from "../../../ui/controls.js";
import { css } from "../../../ui/dom.js";
import { useLifetime } from "../../../ui/hooks.js";
import { h, useMemo, useRef } from "../../../ui/preact.js";
import { SmallPair, describePlace, pairStyles } from "../pair.js";
import { Counter } from "../transport.js";

/** @import { Children } from "../../../ui/preact.js" */
/** @import { ListedMove } from "../../../wasm/types.js" */
/** @import { EditSession, Stage } from "../types.js" */

/** Deeper variations stand no further in, or they would have no room left. */
const DEEPEST_INDENT = 5;
/** Stepping keeps this many rows in view below the move, where its variations stand. */
const ROWS_AHEAD = 2;

const styles = css`
  .moves {
    gap: 4px;
  }
  .moves-top {
    flex-wrap: nowrap;
    gap: 0;
    min-height: var(--target);
  }
  .moves-top .counter {
    flex: 1;
    margin-left: 8px;
    text-align: left;
  }
  .moves button {
    gap: 5px;
    padding: 0 7px;
    border-color: transparent;
    background: none;
    font-size: 14px;
  }
  .moves .row > button {
    color: var(--accent);
  }
  .move-rows {
    position: relative;
    max-height: 264px;
    margin: 0 -7px;
    overflow-y: auto;
    /* However long it is, the rest of the page is laid out and painted without it. */
    contain: content;
  }
  .move-rows > div {
    display: flex;
    flex-wrap: wrap;
  }
  .move-rows > .variation {
    margin-left: calc(var(--indent) * 14px);
    border-left: 2px solid var(--edge);
  }
  .move-rows button {
    min-height: calc(var(--target) * 3 - 88px);
    font-variant-numeric: tabular-nums;
    outline-offset: -2px;
  }
  .move-rows [aria-current="true"] {
    border-color: var(--accent);
    background: var(--tint);
  }
  .move-rows .place {
    display: flex;
    flex: none;
    align-items: center;
    gap: 5px;
  }
  .move-rows small {
    color: var(--quiet);
    font-size: 11px;
  }
  /* A note takes one line here. The field under the list has all of it. */
  .move-rows .noted {
    max-width: 100%;
  }
  .move-rows .noted q {
    overflow: hidden;
    color: var(--quiet);
    font-weight: 400;
    quotes: none;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  ${pairStyles}
`;

/**
 * @param {object} props
 * @param {EditSession} props.session
 * @param {string} [props.class]
 * @param {number[]} [props.mistakes] The moves to mark.
 * @param {Children} [props.actions] Buttons beside the title.
 * @param {Children} [props.children] What goes under the list.
 */
export function MoveList({ session, class: kind, mistakes = [], actions, children }) {
  const { host, t, view } = session;
  host.adopt(styles);
  const counter = view.playback.moves > 0 && h(Counter, { session });
  return h(
    "section",
    { class: classes("stack moves", kind), "aria-label": t("moves") },
    h("div", { class: "row moves-top" }, h("strong", {}, t("moves")), counter, actions),
    view.game.moves > 0 && h(Rows, { session, mistakes }),
    children,
  );
}

/**
 * Until the list itself changes, only the move in view is drawn again.
 * @param {{ session: EditSession, mistakes: number[] }} props
 */
function Rows({ session, mistakes }) {
  const { editor, t } = session;
  const { revision, current, note } = session.view.game;
  /** @type {(move: ListedMove, isCurrent?: boolean) => Children} */
  const button = (move, isCurrent) =>
    h(Move, { key: move.id, session, move, isCurrent, isMistake: mistakes.includes(move.id) });
  const list = useMemo(
    () => editor.moveList().map((row) => ({ ...row, drawn: row.moves.map((it) => button(it)) })),
    [revision, mistakes.join()],
  );
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isAtStart = session.glance.progress.moves === 0;
  useLifetime(
    (signal) => {
      // The list may be drawn before it is shown, and has no size to scroll in until then.
      const sizes = new ResizeObserver(([{ target }]) => scrollToCurrent(target));
      if (ref.current) sizes.observe(ref.current);
      signal.addEventListener("abort", () => sizes.disconnect());
    },
    [revision, current, isAtStart],
  );

  const onClick = () => session.run({ look: { goTo: null } });
  const start = h(Button, { "aria-current": isAtStart || undefined, onClick }, t("start"));
  const rows = list.map(({ indent, moves, drawn }, index) => {
    const at = moves.findIndex(({ id }) => id === current);
    const buttons = at < 0 ? drawn : drawn.with(at, button({ ...moves[at], note }, true));
    const style = { "--indent": String(Math.min(indent, DEEPEST_INDENT)) };
    /** @type {import("../../../ui/preact.js").PropsOf<"div">} */
    const variation = { class: "variation", role: "group", "aria-label": t("variation"), style };
    return h("div", { key: index, ...(indent > 0 && variation) }, index === 0 && start, buttons);
  });
  return h("div", { class: "move-rows", ref }, rows);
}

/** @param {{ session: EditSession, move: ListedMove, isCurrent?: boolean, isMistake: boolean }} props */
function Move({ session, move, isCurrent, isMistake }) {
  const { id, number, columns, note } = move;
  // Hidden text would give each move a layer of its own, for every frame to go through.
  const place = h(
    "span",
    { class: "place", role: "img", "aria-label": describePlace(session.t, move) },
    h("small", {}, number),
    h(SmallPair, move),
    columns[0] === columns[1] ? columns[0] : columns.join("–"),
  );
  return h(
    Button,
    {
      class: classes(note && "noted", isMistake && "mistake"),
      title: note || undefined,
      "aria-current": isCurrent,
      onClick: () => session.run({ look: { goTo: id } }),
    },
    place,
    note && h("q", { dir: "auto" }, note),
  );
}

/**
 * Scrolls the list alone, and never the page. A move that is pressed stays under the pointer.
 * @param {Element} rows
 */
function scrollToCurrent(rows) {
  const move = rows.querySelector("[aria-current]");
  if (!(move instanceof HTMLElement)) return;
  const ahead = move.matches(":focus, :hover") ? 0 : ROWS_AHEAD;
  const lowest = move.offsetTop + (1 + ahead) * move.offsetHeight - rows.clientHeight;
  rows.scrollTop = Math.min(move.offsetTop, Math.max(rows.scrollTop, lowest));
}

/**
 * What can be done to the line in view.
 * @param {Stage<EditSession>} stage
 */
export function LineEdits({ session, board }) {
  const { current, isOnMainLine } = session.view.game;
  /** @param {"promote" | "deleteMove"} edit */
  const button = (edit) => {
    /** @param {MouseEvent} event */
    const onClick = ({ detail }) => {
      // The next move back is then in view, and a double click must not take that one too.
      if (detail > 1) return;
      session.run({ edit });
      board.focus();
    };
    return h(Button, { onClick }, session.t(edit));
  };
  if (current === null) return null;
  return h("div", { class: "row" }, button("deleteMove"), !isOnMainLine && button("promote"));
}
