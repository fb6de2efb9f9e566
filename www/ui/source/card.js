// The Text card: the document as source text. Its box is loaded when the card is first opened.

import { loaded } from "../../runtime/errors.js";
import { foldingCard } from "../forms.js";

/**
 * @typedef {object} SourceOptions
 * @property {string} title
 * @property {string} summary
 * @property {HTMLElement[]} [buttons] Further ones.
 * @property {(code: string) => unknown} [editForGrid] The edit that a bare grid stands for, if it
 *   is not to replace the whole document.
 */

/**
 * Text that has been typed and not used, with the CODE that it was written from.
 * @typedef {{ text: string, from: string }} Draft
 */

/** By editor, which outlasts a change of language. @type {WeakMap<object, Draft>} */
const drafts = new WeakMap();

/**
 * @param {import("../../runtime/session.js").Session<any, any, any>} session
 * @param {SourceOptions} options
 */
export function sourceCard(session, options) {
  const { element, body } = foldingCard(options.title, options.summary);
  // A page that is being written is in its lesson's card.
  // Not by `hidden`, which its tool may set and clear.
  if (session.host.history) element.style.display = "none";
  const load = async () => {
    try {
      const { sourceBox } = await loaded(import("./box.js"));
      body.append(...(await sourceBox(session, element, drafts, options)));
    } catch (error) {
      session.host.notice.showError(error, load);
    }
  };
  element.addEventListener("toggle", load, { once: true });
  element.open = drafts.has(session.editor);
  return element;
}
