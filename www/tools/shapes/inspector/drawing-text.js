// Text as a way into the inspector: pasted on it, or typed in a dialog.

import { button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { field } from "../../../ui/forms.js";
import { Notice } from "../../../ui/notice.js";

/** @import { Session } from "../types.js" */

/**
 * Puts `text` in the inspector, with its notes in `notice`. Throws if it cannot be read.
 * @param {Session} session
 * @param {Notice} notice
 * @param {string} text
 */
function drawText(session, notice, text) {
  notice.showNotes(session.apply({ edit: { draw: text } }).notes);
}

/**
 * @param {Session} session
 * @param {Notice} notice
 * @param {ClipboardEvent} event
 */
export function paste(session, notice, event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  try {
    drawText(session, notice, text);
    event.preventDefault();
    event.stopPropagation();
  } catch (error) {
    // The playground reads links and boards too, and has its own say on what is none of them.
    if (!session.host.playground) notice.showError(error);
  }
}

/**
 * @param {Session} session
 * @param {Notice} notes
 */
export function editAsText(session, notes) {
  const { host, t } = session;
  const errors = new Notice(host);
  const box = h(
    "textarea",
    { rows: 8, spellcheck: "false", autocapitalize: "off" },
    session.view.text,
  );
  const show = () => {
    try {
      drawText(session, notes, box.value);
      dialog.element.close();
    } catch (error) {
      errors.showError(error);
    }
  };
  const actions = h("div", { class: "row" }, button(t("show"), show, { class: "primary" }));
  const dialog = openDialog(host, t("asText"), field(t("textHint"), box), errors.element, actions);
  box.select();
}
