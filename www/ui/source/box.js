// A document's source text, to edit. Faults are named as they are typed.

import { toolFor } from "../../runtime/code.js";
import { loadModule } from "../../runtime/modules.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { copyButton } from "../export.js";
import { field } from "../forms.js";
import { Notice } from "../notice.js";
import { loadWords } from "../strings.js";
import { numbered, numberedStyles } from "./numbered.js";
import { catalog } from "./strings/index.js";

/**
 * What a text stands for: another document, or an edit to this one.
 * @typedef {({ code: string } | { edit: unknown }) & { notes?: import("../../wasm/types.js").Note[] }} Meaning
 */

/** A fault is named once typing has paused for this long, and not at every half-typed word. */
const PAUSE_MILLISECONDS = 350;

/**
 * @param {import("../../runtime/session.js").Session<any, any, any>} session
 * @param {HTMLDetailsElement} card
 * @param {WeakMap<object, import("./card.js").Draft>} drafts
 * @param {import("./card.js").SourceOptions} options
 */
export async function sourceBox(session, card, drafts, { buttons = [], editForGrid }) {
  const { host, editor } = session;
  const [formats, t] = await Promise.all([
    loadModule("formats"),
    loadWords(host.language, catalog),
  ]);
  const notice = new Notice(host);
  const box = h("textarea", { rows: 13, spellcheck: "false", autocapitalize: "off", wrap: "off" });
  const lines = numbered(box);
  host.adopt(numberedStyles);

  /** @returns {Meaning} */
  const read = () => {
    const onto = editor.code();
    const { code, form, notes } = formats.readAny(box.value, {
      tool: toolFor(onto),
      entrance: "source",
      onto,
    });
    return form === "grid" && editForGrid ? { edit: editForGrid(code), notes } : { code, notes };
  };
  /** @param {(meaning: Meaning) => void} [then] */
  const check = (then) => {
    try {
      const meaning = read();
      then?.(meaning);
      box.ariaInvalid = null;
      notice.showNotes(meaning.notes ?? []);
    } catch (error) {
      box.ariaInvalid = "true";
      notice.showError(error);
    }
  };
  const use = () =>
    check((meaning) => {
      apply(session, meaning);
      discardDraft();
    });

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;
  box.addEventListener("input", () => {
    drafts.set(editor, { text: box.value, from: drafts.get(editor)?.from ?? shown });
    show();
    clearTimeout(pause);
    pause = setTimeout(check, PAUSE_MILLISECONDS);
  });
  host.signal.addEventListener("abort", () => clearTimeout(pause));
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) use();
  });
  const discard = button(t("discard"), () => discardDraft());
  const outdated = h("p", { class: "quiet" }, t("outdated"));
  const row = h("div", { class: "row" }, button(t("use"), use));
  row.addEventListener("click", () => clearTimeout(pause));
  row.append(
    copyButton(host, t("copySource"), () => box.value),
    ...buttons,
    discard,
  );

  /** The CODE that the box was last written from. As in the address, a player's moves are left out. */
  let shown = "";
  /** @param {string} text */
  const write = (text) => {
    box.value = text;
    lines.renumber();
    box.ariaInvalid = null;
    notice.clear();
  };
  const show = () => {
    if (!card.open) return;
    const draft = drafts.get(editor);
    const code = editor.address();
    discard.hidden = !draft;
    outdated.hidden = !draft || draft.from === code;
    // No other edit replaces a draft.
    if (draft || code === shown) return;
    shown = code;
    write(formats.writeSource(code));
  };
  const discardDraft = () => {
    drafts.delete(editor);
    shown = "";
    show();
  };
  write(drafts.get(editor)?.text ?? "");
  card.addEventListener("toggle", show);
  session.watch(show);
  // Below the buttons, a message moves nothing.
  return [field(t("source"), lines.element), row, outdated, notice.element];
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
