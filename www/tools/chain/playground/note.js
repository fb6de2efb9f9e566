// The author's note on the move in view, and the move at which the link opens.

import { css, h } from "../../../ui/dom.js";
import { checkbox } from "../../../ui/forms.js";
import { Notice } from "../../../ui/notice.js";

/** @import { Session, Stage } from "../types.js" */

const styles = css`
  .note-form {
    gap: 2px;
    margin-top: 4px;
  }
  .note-form textarea {
    min-height: 60px;
    max-height: 240px;
    field-sizing: content;
    font-family: inherit;
  }
  .note-form [aria-hidden="true"] {
    visibility: hidden;
  }
`;

/**
 * @param {Stage} stage
 * @param {AbortSignal} signal
 */
export function noteForm(stage, signal) {
  const { session } = stage;
  session.host.adopt(styles);
  const notice = new Notice(session.host);
  const parts = [noteBox(stage, notice, signal), notice.element, openingSwitch(session, signal)];
  return h("div", { class: "stack note-form" }, ...parts);
}

/**
 * Every key goes into the document at once. Only a text that is refused stays a draft.
 * @param {Stage} stage
 * @param {Notice} notice
 * @param {AbortSignal} signal
 */
function noteBox({ session, clock, board }, notice, signal) {
  const { t, editor } = session;
  /** The CODE from before this run of keys, and after its latest. */
  let [before, after] = ["", ""];
  /** By the position that each was typed at. @type {Map<string, { text: string, error: unknown }>} */
  const drafts = new Map();
  const box = h("textarea", { dir: "auto" });
  box.addEventListener("input", () => {
    const goesOn = editor.code() === after && after !== before;
    if (!goesOn) before = editor.code();
    const note = { note: box.value };
    drafts.delete(session.view.position);
    notice.clear();
    try {
      session.apply(goesOn ? { amend: note } : { edit: note });
    } catch (error) {
      drafts.set(session.view.position, { text: box.value, error });
      notice.showError(error);
    }
    after = editor.code();
  });
  // Playback would take the field to another move in mid-sentence.
  box.addEventListener("focus", () => clock.isPlaying && clock.toggle());
  box.addEventListener("blur", () => (after = ""));
  box.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Escape" && !isComposing) board.pad.focus({ preventScroll: true });
  });
  const show = () => {
    const { game, position } = session.view;
    const draft = drafts.get(position);
    const text = draft?.text ?? game.note;
    if (box.value !== text) box.value = text;
    if (draft) notice.showError(draft.error);
    else notice.clear();
    box.disabled = game.current === null;
    const number = session.glance.progress.moves;
    box.placeholder = box.ariaLabel = box.disabled ? t("noteNeedsMove") : t("addNote", { number });
  };
  session.watchValue(() => [session.view.position, session.view.game], show, signal);
  return box;
}

/**
 * A link opens on the main line, so elsewhere the switch only keeps its room.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function openingSwitch(session, signal) {
  const { element, input } = checkbox(session.t("openHere"), (openHere) =>
    session.run({ edit: { openHere } }),
  );
  session.watch(() => {
    const { current, isOnMainLine, opensAt } = session.view.game;
    element.ariaHidden = String(current === null || !isOnMainLine);
    input.checked = opensAt === session.glance.progress.moves;
  }, signal);
  return element;
}
