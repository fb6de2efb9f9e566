// A document's source text, to edit. Faults are named as they are typed.

import { toolFor } from "../../runtime/code.js";
import { loadModule } from "../../runtime/modules.js";
import { Button } from "../controls.js";
import { CopyButton } from "../export.js";
import { Field } from "../forms.js";
import { useLatest, useRedraw } from "../hooks.js";
import { NoticeBox, useNotice } from "../notice.js";
import { Fragment, h, useLayoutEffect, useMemo, useRef } from "../preact.js";
import { loadWords } from "../strings.js";
import { NumberedBox, numberedStyles } from "./numbered.js";
import { catalog } from "./strings/index.js";

/**
 * What a text stands for: another document, or an edit to this one.
 * @typedef {{ code: string } | { edit: unknown }} Meaning
 */

/** A fault is named once typing has paused for this long, and not at every half-typed word. */
const PAUSE_MILLISECONDS = 350;

/** @param {import("../../runtime/i18n.js").Language} language */
export async function prepareBox(language) {
  const [formats, t] = await Promise.all([loadModule("formats"), loadWords(language, catalog)]);
  return { formats, t };
}

/**
 * @param {import("./card.js").SourceProps & Awaited<ReturnType<typeof prepareBox>> & {
 *   drafts: Map<object, import("./card.js").Draft> }} props
 */
export function SourceBox({ session, formats, t, drafts, editForGrid, children }) {
  const { host, editor } = session;
  host.adopt(numberedStyles);
  const redraw = useRedraw();
  const notice = useNotice();
  const pause = useRef(/** @type {ReturnType<typeof setTimeout> | undefined} */ (undefined));
  // As in the address, a player's moves are left out.
  const code = editor.address();
  const written = useMemo(() => formats.writeSource(code), [code]);
  const draft = drafts.get(editor);
  const text = useLatest(draft?.text ?? written);
  useLayoutEffect(() => () => clearTimeout(pause.current), []);

  /** @param {(meaning: Meaning) => void} [then] */
  const check = (then) => {
    clearTimeout(pause.current);
    try {
      const onto = editor.code();
      const expected = { tool: toolFor(onto), entrance: /** @type {const} */ ("source"), onto };
      const { code: read, form, notes } = formats.readAny(text.current, expected);
      then?.(form === "grid" && editForGrid ? { edit: editForGrid(read) } : { code: read });
      notice.showNotes(notes);
    } catch (error) {
      notice.showError(error);
    }
    redraw();
  };
  const discard = () => {
    clearTimeout(pause.current);
    drafts.delete(editor);
    notice.clear();
    redraw();
  };
  const use = () =>
    check((meaning) => {
      apply(session, meaning);
      discard();
    });
  /** @param {{ currentTarget: HTMLTextAreaElement }} event */
  const onInput = ({ currentTarget: { value } }) => {
    if (value === written) return discard();
    drafts.set(editor, { text: value, from: draft?.from ?? code });
    clearTimeout(pause.current);
    pause.current = setTimeout(check, PAUSE_MILLISECONDS);
    redraw();
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && use();

  const invalid = { "aria-invalid": Boolean(notice.said.error) || undefined };
  const box = h(NumberedBox, { rows: 13, value: text.current, onInput, onKeyDown, ...invalid });
  return h(
    Fragment,
    {},
    h(Field, { label: t("source") }, box),
    h(
      "div",
      { class: "row" },
      h(Button, { onClick: use }, t("use")),
      h(CopyButton, { place: host, getText: () => text.current }, t("copySource")),
      children,
      draft && h(Button, { onClick: discard }, t("discard")),
    ),
    draft && draft.from !== code && h("p", { class: "quiet" }, t("outdated")),
    // Below the buttons, a message moves nothing.
    h(NoticeBox, { notice, language: host.language }),
  );
}

/**
 * @param {import("../../runtime/session.js").Session<any, any, any>} session
 * @param {Meaning} meaning
 */
function apply(session, meaning) {
  if ("edit" in meaning) return void session.apply({ edit: meaning.edit });
  const tool = toolFor(session.editor.code());
  if (tool === "lesson") {
    // The writer stays on the page that they were looking at.
    const bookmark = session.editor.bookmark();
    session.editor.run({ open: meaning.code });
    session.editor.resume(bookmark);
    session.refresh("document");
  } else if (tool === toolFor(meaning.code)) session.apply({ open: meaning.code });
  else session.host.open(meaning.code);
}
