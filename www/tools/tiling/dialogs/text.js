// Typing or pasting a region, its labels or the pieces.

import { readOne } from "../../../runtime/read.js";
import { CellsQuestion, otherReading } from "../../../ui/cells-question.js";
import { Button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { Field } from "../../../ui/forms.js";
import { useFollow } from "../../../ui/hooks.js";
import { NoticeBox, useNotice } from "../../../ui/notice.js";
import { Fragment, h, useState } from "../../../ui/preact.js";
import { NumberedBox, numberedStyles } from "../../../ui/source/numbered.js";
import { RuleField } from "../rules.js";

/** @import { Signs } from "../../../ui/cells-question.js" */
/** @import { Session } from "../types.js" */

/** What was typed and not used, by its dialog and the text that it started from. @type {Map<string, string>} */
const drafts = new Map();

/**
 * @typedef {object} TextForm
 * @property {string} title
 * @property {string} help
 * @property {string} action The word on its button.
 * @property {string} start The text that it opens with.
 * @property {(text: string, cells?: string) => import("../../../wasm/types.js").TilingEdit} editOf
 * @property {boolean} [hasFreedom] Whether to ask below the text what the pieces may do.
 */

/** @param {Session} session */
export function pasteRegion(session) {
  const { t, view } = session;
  const words = { title: t("region"), help: t("pasteHelp"), action: t("useRegion") };
  askForText(session, {
    ...words,
    start: view.text,
    editOf: (text, cells) => ({ region: [text, cells ?? null] }),
  });
}

/** @param {Session} session */
export function writeLabels(session) {
  const { t, view } = session;
  const words = { title: t("labelsTitle"), help: t("labelsHelp"), action: t("useLabels") };
  askForText(session, { ...words, start: view.labels, editOf: (labels) => ({ labels }) });
}

/** @param {Session} session */
export function pastePieces(session) {
  const { t, view } = session;
  const drawings = view.pieces.map(({ rows, count }) =>
    count === 1 ? rows : `x${count ?? " any"}\n${rows}`,
  );
  askForText(session, {
    title: t("pieces"),
    help: t("pastePiecesHelp"),
    action: t("usePieces"),
    start: drawings.join("\n\n"),
    editOf: (text) => ({ pieces: [text, session.view.freedom !== "turnOnly"] }),
    hasFreedom: true,
  });
}

/**
 * @param {Session} session
 * @param {TextForm} form
 */
function askForText(session, form) {
  const { host } = session;
  host.adopt(numberedStyles);
  openDialog(host, { title: form.title }, ({ close }) => h(TextDialog, { session, form, close }));
}

/** @param {{ session: Session, form: TextForm, close: () => void }} props */
function TextDialog({ session, form, close }) {
  const { host } = session;
  useFollow(session, "view");
  const notice = useNotice();
  const draftName = `${form.title}\n${form.start}`;
  const [text, setText] = useState(drafts.get(draftName) ?? form.start);
  const [doubt, setDoubt] = useState(/** @type {Signs | undefined} */ (undefined));

  /** @param {{ currentTarget: HTMLTextAreaElement }} event */
  const onInput = ({ currentTarget: { value } }) => {
    drafts.set(draftName, value);
    setText(value);
    setDoubt(undefined);
  };
  /** @param {string} [cells] The sign of a region's cells, once the reader has said. */
  const use = (cells) => {
    try {
      const { notes } = session.apply({ edit: form.editOf(text, cells) });
      const offer = otherReading(host.language, notes, use) ?? session.offerFor(notes);
      host.notice.showNotes(notes, offer);
      drafts.delete(draftName);
      close();
    } catch (error) {
      notice.clear();
      if (Object(error).code === "text-which-cells") setDoubt(Object(error).facts);
      else notice.showError(error);
    }
  };
  const box = h(NumberedBox, {
    ref: selectAtFirst,
    rows: 10,
    autofocus: true,
    value: text,
    onInput,
  });
  return h(
    Fragment,
    {},
    h(Field, { label: form.help }, box),
    form.hasFreedom && h(RuleField, { session, rule: "freedom", notice }),
    h(NoticeBox, { notice, language: host.language }),
    h(Button, { class: "primary", onClick: () => use() }, form.action),
    doubt && h(Readings, { session, text, signs: doubt, choose: use }),
  );
}

/** @param {HTMLTextAreaElement | null} box */
function selectAtFirst(box) {
  box?.select();
}

/** @param {{ session: Session, text: string, signs: Signs, choose: (sign: string) => void }} props */
function Readings({ session: { t, host, editor }, text, signs, choose }) {
  /** @param {string} cells */
  const read = async (cells) =>
    (await readOne(text, { tool: "tiling", onto: editor.code(), cells })).code;
  const question = t("whichCells");
  return h(
    "div",
    { class: "stack", role: "group", "aria-label": question, tabIndex: -1, ref: focusAtFirst },
    h("p", {}, h("strong", {}, question)),
    h(CellsQuestion, { place: host, signs, read, choose }),
  );
}

/** @param {HTMLElement | null} element */
function focusAtFirst(element) {
  element?.focus();
}
