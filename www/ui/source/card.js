// The Text card: the document as source text. Its box is loaded when the card is first opened.

import { loaded } from "../../runtime/errors.js";
import { FoldingCard } from "../forms.js";
import { useLoaded } from "../hooks.js";
import { Alert } from "../notice.js";
import { h, useState } from "../preact.js";
import { strings } from "./card-strings.js";

/**
 * @typedef {object} SourceProps
 * @property {import("../../runtime/session.js").Session<any, any, any>} session
 * @property {import("../preact.js").Children} [children] Further buttons.
 * @property {(code: string) => unknown} [editForGrid] The edit that a bare grid stands for, if it
 *   is not to replace the whole document.
 */

/**
 * Text that has been typed and not used, with the CODE that it was written from.
 * @typedef {{ text: string, from: string }} Draft
 */

/** By editor, which outlasts a change of language. @type {Map<object, Draft>} */
const drafts = new Map();

/** Unlike the document, a draft is not in the address. @param {Event} event */
function askBeforeLeaving(event) {
  if (drafts.size > 0) event.preventDefault();
}

/** @param {SourceProps & { summary?: string }} props */
export function SourceCard({ summary, ...props }) {
  const { host, editor } = props.session;
  const [open, setOpen] = useState(drafts.has(editor));
  // The text of a part is in that of its whole.
  if (host.isPart) return null;
  /** @param {{ currentTarget: HTMLDetailsElement }} event */
  const onToggle = ({ currentTarget }) => setOpen(currentTarget.open);
  const { language } = host;
  const words = { title: strings.title[language], summary: summary ?? strings.summary[language] };
  return h(FoldingCard, { ...words, open, onToggle }, open && h(LoadedBox, props));
}

/** @param {SourceProps} props */
function LoadedBox(props) {
  const { language } = props.session.host;
  const load = async () => {
    addEventListener("beforeunload", askBeforeLeaving);
    const { SourceBox, prepareBox } = await loaded(import("./box.js"));
    return { SourceBox, prepared: await prepareBox(language) };
  };
  const { value, error, retry } = useLoaded(load, []);
  if (!value) return h(Alert, { language, error, retry });
  return h(value.SourceBox, { ...props, ...value.prepared, drafts });
}
