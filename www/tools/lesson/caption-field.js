// A field for a lesson's title, or for a page's words.

import { Refusal, writeWhatFits } from "../../ui/fitting.js";
import { useLifetime, useRedraw } from "../../ui/hooks.js";
import { Fragment, h, useRef } from "../../ui/preact.js";

/**
 * What has a caption.
 * @typedef {object} Captioned
 * @property {string | undefined} caption Unknown while it loads.
 * @property {(command: { caption: string } | { amendCaption: string }) => unknown} writeCaption
 *   Throws what it refuses.
 */

/**
 * Texts that wait to be shortened, each by the caption that was cut from it.
 * @type {Map<string | undefined, { text: string, error: unknown }>}
 */
const overlong = new Map();

/**
 * Keeps each key as it is typed, so that Back or a reload loses none. All that is typed before the
 * field is left is one step of undo.
 * @param {object} props
 * @param {"input" | "textarea"} props.tag
 * @param {string} props.class
 * @param {string} props.label
 * @param {Captioned} props.target
 * @param {import("../../runtime/i18n.js").Language} props.language
 */
export function CaptionField({ tag, class: kind, label, target, language }) {
  const redraw = useRedraw();
  const goesOn = useRef(false);
  const typedWhileLoading = useRef("");
  const isLoading = target.caption === undefined;
  const { text = target.caption, error } = overlong.get(target.caption) ?? {};

  /** @param {string} caption */
  const write = (caption) => {
    const before = target.caption;
    target.writeCaption(goesOn.current ? { amendCaption: caption } : { caption });
    goesOn.current ||= target.caption !== before;
  };
  /** @param {string} typed */
  const take = (typed) => {
    overlong.delete(target.caption);
    const refusal = writeWhatFits(typed, write);
    if (refusal) overlong.set(target.caption, { text: typed, error: refusal });
    redraw();
  };
  useLifetime(() => {
    if (!isLoading && typedWhileLoading.current) take(text + typedWhileLoading.current);
  }, [isLoading]);

  const field = {
    class: kind,
    dir: /** @type {const} */ ("auto"),
    placeholder: label,
    "aria-label": label,
    "aria-invalid": Boolean(error) || undefined,
    value: text ?? typedWhileLoading.current,
    /** @param {{ currentTarget: { value: string } }} event */
    onInput({ currentTarget: { value } }) {
      if (isLoading) typedWhileLoading.current = value;
      else take(value);
    },
    onBlur: () => (goesOn.current = false),
  };
  // If it grew with its text, Undo and a change of page would move all that is below it.
  const box = tag === "input" ? h("input", field) : h("textarea", { ...field, rows: 3 });
  return h(Fragment, {}, box, h(Refusal, { language, error }));
}
