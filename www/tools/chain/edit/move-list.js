// Every line of the game, to go to, promote and delete.

import { button } from "../../../ui/controls.js";
import { css, fill, h } from "../../../ui/dom.js";
import { describePlace, pairStyles, smallPair } from "../pair.js";

/** @import { ListedMove, MoveRow } from "../../../wasm/types.js" */
/** @import { EditSession, Stage } from "../types.js" */

/** Deeper variations stand no further in, or they would have no room left. */
const DEEPEST_INDENT = 5;

export const moveStyles = css`
  .moves {
    gap: 4px;
  }
  .moves-top {
    flex-wrap: nowrap;
    gap: 0;
    min-height: var(--target);
  }
  .moves-top strong {
    flex: 1;
  }
  .moves button {
    gap: 5px;
    padding: 0 7px;
    border-color: transparent;
    background: none;
    font-size: 14px;
  }
  .moves-top button {
    color: var(--accent);
  }
  .move-rows {
    position: relative;
    max-height: 264px;
    margin: 0 -7px;
    overflow-y: auto;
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
  .move-rows small {
    color: var(--quiet);
    font-size: 11px;
  }
  /* A note takes one line here. The field under the list has all of it. */
  .move-rows .noted {
    max-width: 100%;
  }
  .move-rows .noted > * {
    flex: none;
  }
  .move-rows .noted q {
    flex: initial;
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
 * @param {Stage<EditSession>} stage
 * @param {AbortSignal} signal
 */
export function moveList({ session, board }, signal) {
  const { host, editor, t } = session;
  host.adopt(moveStyles);
  /** @type {(edit: "promote" | "deleteMove") => HTMLElement} */
  const editButton = (edit) =>
    button(t(edit), ({ detail }) => {
      // The next move back is then in view, and a double click must not take that one too.
      if (detail > 1) return;
      session.run({ edit });
      board.pad.focus({ preventScroll: true });
    });
  const [promote, remove] = [editButton("promote"), editButton("deleteMove")];
  const top = h("div", { class: "row moves-top" }, h("strong", {}, t("moves")), promote, remove);
  const rows = h("div", { class: "move-rows" });
  const element = h("section", { class: "stack moves", "aria-label": t("moves") }, top, rows);

  /** @param {MoveRow[]} list */
  const showRows = (list) => {
    const start = button(t("start"), () => session.run({ look: { goTo: null } }), {
      value: "start",
    });
    fill(rows, ...list.map((row) => moveRow(session, row)));
    rows.firstElementChild?.prepend(start);
  };
  session.watchValue(
    () => editor.code(),
    () => showRows(editor.moveList()),
    signal,
  );
  session.watch(() => {
    const { current, isOnMainLine } = session.view.game;
    remove.hidden = current === null;
    promote.hidden = current === null || isOnMainLine;
    markCurrent(rows, session.glance.progress.moves === 0 ? "start" : String(current));
  }, signal);
  return element;
}

/**
 * @param {EditSession} session
 * @param {MoveRow} row
 */
function moveRow(session, { indent, moves }) {
  const style = { "--indent": String(Math.min(indent, DEEPEST_INDENT)) };
  const variation = {
    class: "variation",
    role: "group",
    "aria-label": session.t("variation"),
    style,
  };
  return h("div", indent > 0 ? variation : {}, ...moves.map((move) => moveButton(session, move)));
}

/**
 * @param {EditSession} session
 * @param {ListedMove} move
 */
function moveButton(session, move) {
  const { id, number, columns, note } = move;
  const unspoken = { "aria-hidden": true };
  return h(
    "button",
    {
      type: "button",
      class: note ? "noted" : undefined,
      title: note || undefined,
      value: id,
      onclick: () => session.run({ look: { goTo: id } }),
    },
    h("span", { class: "for-screen-readers" }, describePlace(session.t, move)),
    h("small", unspoken, String(number)),
    smallPair(move),
    h("span", unspoken, columns[0] === columns[1] ? String(columns[0]) : columns.join("–")),
    note && h("q", { dir: "auto" }, note),
  );
}

/**
 * Scrolls the list alone, and never the page.
 * @param {HTMLElement} rows
 * @param {string} value
 */
function markCurrent(rows, value) {
  const [before, now] = ["[aria-current]", `[value="${value}"]`].map((it) =>
    rows.querySelector(it),
  );
  if (before === now) return;
  before?.removeAttribute("aria-current");
  if (!(now instanceof HTMLElement)) return;
  now.setAttribute("aria-current", "true");
  const lowest = now.offsetTop + now.offsetHeight - rows.clientHeight;
  rows.scrollTop = Math.min(now.offsetTop, Math.max(rows.scrollTop, lowest));
}
