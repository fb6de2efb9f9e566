// The buttons of a game: the pad under the board, and the rail beside it.

import { setAvailable } from "../../../ui/controls.js";
import { css, h } from "../../../ui/dom.js";

/** @import { ChainCommand } from "../../../wasm/types.js" */
/** @import { EditSession, Stage } from "../types.js" */

export const padStyles = css`
  .thumb-pad {
    grid-column: 1 / -1;
    display: flex;
    gap: 6px;
  }
  .thumb-pad button.square {
    flex: 1;
    padding: 0 6px;
    white-space: nowrap;
  }
  .thumb-pad .primary {
    min-width: fit-content;
  }
  .chain .tools.rail {
    display: flex;
    flex-flow: column;
    justify-content: end;
    gap: 6px;
    height: 100%;
  }
  .tools.rail button {
    padding: 0 2px;
    font-size: 14px;
  }
  .gesture {
    margin-bottom: auto;
    font-size: 12px;
    line-height: 1.3;
  }
  @container (min-width: 401px) {
    .compact .tools.rail {
      flex-flow: row-reverse wrap;
    }
    .compact .rail .gesture {
      width: 100%;
    }
    .compact .tools.rail button {
      flex: 1 0 auto;
    }
    /* A lesson's page has no height to spare, so the pad stands beside the board. */
    .page .board {
      grid-row: span 2;
    }
    .page .thumb-pad {
      grid-column: 2;
    }
    .page .tools.rail {
      height: auto;
      margin-top: auto;
    }
  }
  .compact:has(.puzzle) .transport {
    display: none;
  }
`;

/**
 * The column beside the board: how to play by gesture, then `buttons`, the last nearest the thumb.
 * @param {EditSession} session
 * @param {...HTMLElement} buttons
 */
export function rail({ t }, ...buttons) {
  const gesture = h("p", { class: "gesture quiet" }, t("gesture"));
  return h("div", { class: "tools rail" }, gesture, ...buttons);
}

/**
 * A button with a short word on it, which acts on every press of a quick run.
 * @param {string} word
 * @param {string} label Says more, and includes the word.
 * @param {() => unknown} onclick
 */
function stepButton(word, label, onclick) {
  const properties = { type: "button", class: "square", title: label, "aria-label": label };
  return h("button", { ...properties, onclick }, word);
}

/**
 * Back, Forward and Retry.
 * @param {Stage<EditSession>} stage
 * @param {AbortSignal} signal
 * @param {(command: ChainCommand) => unknown} act
 */
export function lineButtons({ session, clock }, signal, act) {
  const { editor, t } = session;
  /** Back deletes a last move. At these positions it has just done so, and Forward is Undo. @type {string[]} */
  let cuts = [];
  const isAtCut = () => cuts.at(-1) === session.view.position;
  /**
   * @param {ChainCommand} command
   * @param {(earlier: string[]) => string[]} cutsAfter If the command changes the document.
   */
  const step = (command, cutsAfter) => {
    const [code, earlier] = [editor.code(), cuts];
    act(command);
    if (editor.code() !== code) cuts = cutsAfter(earlier);
    session.refresh("glance");
  };
  const takeBack = () => step({ edit: "takeBack" }, (cuts) => [...cuts, session.view.position]);
  const goForward = () =>
    isAtCut() ? step("undo", (cuts) => cuts.slice(0, -1)) : clock.stepForward();
  session.watchValue(
    () => editor.code(),
    () => (cuts = []),
    signal,
  );

  const back = stepButton(`‹ ${t("backWord")}`, t("takeBack"), takeBack);
  const forward = stepButton(`${t("forwardWord")} ›`, t("forwardWord"), goForward);
  const retry = stepButton(t("retryWord"), t("retryQueue"), () => act({ edit: "retry" }));
  session.watchGlance(() => {
    setAvailable(back, session.glance.progress.moves > 0);
    setAvailable(forward, isAtCut() || !clock.isAtEnd);
    setAvailable(retry, session.view.playback.moves > 0);
  }, signal);
  return { back, forward, retry, takeBack };
}
