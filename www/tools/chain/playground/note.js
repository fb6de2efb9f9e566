// The author's note on the move in view, and the move at which the link opens.

import { Refusal, writeWhatFits } from "../../../ui/fitting.js";
import { Checkbox } from "../../../ui/forms.js";
import { useRedraw } from "../../../ui/hooks.js";
import { Fragment, h, useRef, useState } from "../../../ui/preact.js";

/** @import { Session, Stage } from "../types.js" */

/**
 * Every key goes into the document at once, and a run of them is one step of undo.
 * @param {Stage} stage
 */
export function NoteBox({ session, clock, board }) {
  const { host, t, view } = session;
  const redraw = useRedraw();
  /** Texts that were refused, by the position that each was typed at. */
  const [drafts] = useState(
    () => /** @type {Map<string, { text: string, error: unknown }>} */ (new Map()),
  );
  /** The view waits for typing to pause, and until then has an earlier note. */
  const typed = useRef({ view, text: view.game.note });
  /** The position at which a run of keys is going on. */
  const run = useRef("");

  /** @param {string} note */
  const write = (note) => {
    const command = run.current === view.position ? { amend: { note } } : { edit: { note } };
    if (session.apply(command).change !== "nothing") run.current = view.position;
    typed.current = { view: session.view, text: note };
  };
  /** @param {{ currentTarget: HTMLTextAreaElement }} event */
  const onInput = ({ currentTarget: { value: note } }) => {
    const error = writeWhatFits(note, write);
    if (error) drafts.set(view.position, { text: note, error });
    else drafts.delete(view.position);
    redraw();
  };
  const onBlur = () => (run.current = "");
  /** @param {KeyboardEvent} event */
  const onKeyDown = ({ key, isComposing }) => key === "Escape" && !isComposing && board.focus();
  // Playback would take the field to another move in mid-sentence.
  const onFocus = () => clock.isPlaying && clock.toggle();

  const draft = drafts.get(view.position);
  const value = draft?.text ?? (typed.current.view === view ? typed.current.text : view.game.note);
  const label = t("addNote", { number: session.glance.progress.moves });
  const naming = { class: "note-box", placeholder: label, "aria-label": label };
  return h(
    Fragment,
    {},
    h(Refusal, { language: host.language, error: draft?.error }),
    h("textarea", { ...naming, dir: "auto", rows: 1, value, onInput, onFocus, onBlur, onKeyDown }),
  );
}

/**
 * A link opens on the main line, so elsewhere there is no switch.
 * @param {{ session: Session }} props
 */
export function OpeningSwitch({ session }) {
  const { current, isOnMainLine, opensAt } = session.view.game;
  if (current === null || !isOnMainLine) return null;
  return h(Checkbox, {
    label: session.t("openHere"),
    checked: opensAt === session.glance.progress.moves,
    onChange: (openHere) => session.run({ edit: { openHere } }),
  });
}
