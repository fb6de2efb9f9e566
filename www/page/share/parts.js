// What every form of sharing is made of.

import { CopyButton } from "../../ui/export.js";
import { Field } from "../../ui/forms.js";
import { h } from "../../ui/preact.js";
import { isPrivate } from "./snippets.js";

/** @import { Children } from "../../ui/preact.js" */
/** @import { Page } from "../page.js" */

/**
 * @typedef {object} FormProps
 * @property {Page} page
 * @property {import("./snippets.js").Subject} subject
 * @property {Children} settings
 * @property {import("../../runtime/guide.js").Guide} guide
 * @property {import("../../runtime/modules.js").Modules["formats"]} formats
 */

/**
 * The settings and the form's own controls, beside the preview.
 * @param {object} props
 * @param {FormProps} props.form
 * @param {Children} [props.preview] Without it, the widget as readers will get it.
 * @param {boolean} [props.isElsewhere] Whether what is shared works wherever this site is.
 * @param {Children} [props.children]
 */
export function Columns({ form: { page, subject, settings }, preview, isElsewhere, children }) {
  const { t, language } = page;
  const { toolName, theme, code } = subject;
  const warning = !isElsewhere && isPrivate() && h("p", { class: "warning" }, t("privateAddress"));
  const shown = preview ?? h(`popomino-${toolName}`, { lang: language, theme, link: code });
  return h(
    "div",
    { class: "columns" },
    h("div", { class: "stack" }, settings, children, warning),
    h("div", { class: "preview", role: "group", "aria-label": t("preview") }, shown),
  );
}

/**
 * Text to take away. It is always in a field, since the clipboard may be barred.
 * @param {object} props
 * @param {Page} props.page
 * @param {string} props.label
 * @param {string} props.action
 * @param {string} [props.text] None while there is nothing to copy yet.
 * @param {number} [props.rows]
 * @param {boolean} [props.isMain]
 * @param {Children} [props.children] Further buttons.
 */
export function Output({ page, label, action, text = "", rows = 3, isMain = true, children }) {
  /** @param {{ currentTarget: HTMLTextAreaElement }} event */
  const onFocus = ({ currentTarget }) => currentTarget.select();
  const box = h("textarea", { class: "snippet", readOnly: true, rows, value: text, onFocus });
  const copy = {
    place: page,
    getText: () => text,
    disabled: !text,
    class: isMain ? "primary" : "",
  };
  return h(
    "div",
    { class: "stack" },
    h(Field, { label }, box),
    h("div", { class: "row" }, h(CopyButton, copy, action), children),
  );
}

/** @param {{ children?: Children }} props */
export function Hint({ children }) {
  return h("p", { class: "hint quiet" }, children);
}
