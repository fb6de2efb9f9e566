// A field for a lesson's title, or for a page's words.

import { useLatest, useLifetime } from "../../ui/hooks.js";
import { h, useLayoutEffect, useRef, useState } from "../../ui/preact.js";

/**
 * What has a caption.
 * @typedef {object} Captioned
 * @property {string | undefined} caption Unknown while it loads.
 * @property {(command: { caption: string } | { amendCaption: string }) => boolean} writeCaption
 */

/**
 * The text as it was typed. It is shown for as long as the caption is the one that it left.
 * @typedef {{ text: string, caption: string | undefined, isRefused: boolean }} Draft
 */

/**
 * Keeps each key as it is typed, so that Back or a reload loses none. All that is typed before the
 * field is left is one step of undo.
 * @param {object} props
 * @param {"input" | "textarea"} props.tag
 * @param {string} props.class
 * @param {string} props.label
 * @param {Captioned} props.target
 * @param {Map<string, string>} props.refused Where words that are too long wait for their field.
 * @param {string} props.name Under which they wait.
 */
export function CaptionField({ tag, class: kind, label, target, refused, name }) {
  const [draft, setDraft] = useState(/** @type {Draft | undefined} */ (undefined));
  const goesOn = useRef(false);
  const { caption } = target;
  const current = draft?.caption === caption ? draft : undefined;

  /** @param {string} text */
  const write = (text) => {
    const isTaken = target.writeCaption(
      goesOn.current ? { amendCaption: text } : { caption: text },
    );
    goesOn.current ||= isTaken;
    setDraft({ text, caption: target.caption, isRefused: !isTaken && caption !== undefined });
  };
  useLifetime(() => {
    if (caption === undefined) return;
    const [waiting, typedAhead] = [refused.get(name), draft?.text ?? ""];
    refused.delete(name);
    if (waiting || typedAhead) write((waiting ?? caption) + typedAhead);
  }, [caption === undefined]);
  const latest = useLatest({ name, current });
  useLayoutEffect(() => {
    return () => {
      const last = latest.current;
      if (last.current?.isRefused) refused.set(last.name, last.current.text);
    };
  }, []);

  const field = {
    class: kind,
    dir: /** @type {const} */ ("auto"),
    placeholder: label,
    "aria-label": label,
    "aria-invalid": current?.isRefused || undefined,
    value: current?.text ?? caption ?? "",
    /** @param {{ currentTarget: { value: string } }} event */
    onInput: ({ currentTarget }) => write(currentTarget.value),
    onBlur: () => (goesOn.current = false),
  };
  // If it grew with its text, Undo and a change of page would move all that is below it.
  return tag === "input" ? h("input", field) : h("textarea", { ...field, rows: 3 });
}
