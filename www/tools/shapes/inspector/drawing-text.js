// Text as a way into the inspector: pasted on it, or typed in a dialog.

import { Button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { Field } from "../../../ui/forms.js";
import { NoticeBox, useNotice } from "../../../ui/notice.js";
import { Fragment, h, useState } from "../../../ui/preact.js";

/** @import { Said } from "../../../ui/notice.js" */
/** @import { Props, Session } from "../types.js" */

/**
 * `said` is what there is to say of the text, for as long as the drawing is the one that it left.
 * @param {Session} session
 */
export function useDrawingText(session) {
  const { host, t, view } = session;
  const [told, setTold] = useState(/** @type {Said & { drawing?: string }} */ ({}));
  const { drawing, ...said } = told;
  /** Throws if it cannot be read. @param {string} text */
  const draw = (text) => {
    const { notes } = session.apply({ edit: { draw: text } });
    // An Undo that was on offer is no longer the last step.
    host.notice.clear();
    setTold({ drawing: session.view.text, notes, offer: session.offerFor(notes) });
  };
  return {
    said: drawing === view.text && { ...said, onClose: () => setTold({}) },
    edit: () =>
      openDialog(host, { title: t("asText") }, ({ close }) =>
        h(TextForm, { session, draw, close }),
      ),
    /** @param {ClipboardEvent} event */
    paste(event) {
      try {
        draw(event.clipboardData?.getData("text/plain") ?? "");
        event.preventDefault();
        event.stopPropagation();
      } catch (error) {
        // The playground reads links and boards too, and has its own say on what is none of them.
        if (!host.playground) setTold({ drawing: view.text, error });
      }
    },
  };
}

/** @param {Props & { draw: (text: string) => void, close: () => void }} props */
function TextForm({ session: { host, t, view }, draw, close }) {
  const [text, setText] = useState(view.text);
  const notice = useNotice();
  const show = () => {
    try {
      draw(text);
      close();
    } catch (error) {
      notice.showError(error);
    }
  };
  /** @type {import("../../../ui/preact.js").PropsOf<"textarea">} */
  const box = {
    rows: 8,
    spellcheck: false,
    autocapitalize: "off",
    autofocus: true,
    value: text,
    onFocus: ({ currentTarget }) => text === view.text && currentTarget.select(),
    onInput: ({ currentTarget }) => setText(currentTarget.value),
  };
  return h(
    Fragment,
    {},
    h(Field, { label: t("textHint") }, h("textarea", box)),
    h(NoticeBox, { notice, language: host.language }),
    h("div", { class: "row" }, h(Button, { class: "primary", onClick: show }, t("show"))),
  );
}
