// Typing or pasting a region, its labels or the pieces.

import { readOne } from "../../runtime/read.js";
import { cellsQuestion, otherReading } from "../../ui/cells-question.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { field } from "../../ui/forms.js";
import { Notice } from "../../ui/notice.js";
import { numbered, numberedStyles } from "../../ui/source/numbered.js";
import { freedomField } from "./rules.js";

/** @import { Session } from "./types.js" */

/** What was typed and not used, by its dialog and the text that it started from. @type {Map<string, string>} */
const drafts = new Map();

/**
 * @typedef {object} TextForm
 * @property {string} title
 * @property {string} help
 * @property {string} action The word on its button.
 * @property {string} start The text that it opens with.
 * @property {(text: string, cells?: string) => import("../../wasm/types.js").TilingEdit} editOf
 * @property {(notice: Notice) => HTMLElement} [more] A further control, below the text.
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
    // It decides whether a flat and an upright bar are read as one piece.
    more: (notice) => freedomField(session, notice).element,
  });
}

/**
 * @param {Session} session
 * @param {TextForm} form
 */
function askForText(session, { title, help, action, start, editOf, more }) {
  const { host } = session;
  const notice = new Notice(host);
  const text = h("textarea", { rows: 10, spellcheck: "false", wrap: "off" });
  const draftName = `${title}\n${start}`;
  text.defaultValue = drafts.get(draftName) ?? start;
  const readings = h("div", { class: "stack", role: "group", hidden: true });
  text.addEventListener("input", () => {
    drafts.set(draftName, text.value);
    readings.hidden = true;
  });
  const lines = numbered(text);
  lines.renumber();
  host.adopt(numberedStyles);
  /** @param {string} [cells] The sign of a region's cells, once the reader has said. */
  const use = (cells) => {
    try {
      const { notes } = session.apply({ edit: editOf(text.value, cells) });
      host.notice.showNotes(notes, otherReading(host.language, notes, use));
      drafts.delete(draftName);
      dialog.element.close();
    } catch (error) {
      if (Object(error).code === "text-which-cells") ask(Object(error).facts);
      else notice.showError(error);
    }
  };
  /** @param {import("../../ui/cells-question.js").Signs} signs */
  const ask = async (signs) => {
    const onto = session.editor.code();
    const read = async (/** @type {string} */ cells) =>
      (await readOne(text.value, { tool: "tiling", onto, cells })).code;
    const { question, element } = await cellsQuestion(host, signs, { read, choose: use });
    notice.clear();
    fill(readings, h("p", {}, h("strong", {}, question)), element);
    Object.assign(readings, { hidden: false, ariaLabel: question });
    element.querySelector("button")?.focus();
  };
  const done = button(action, () => use(), { class: "primary" });
  const dialog = openDialog(
    host,
    title,
    field(help, lines.element),
    more?.(notice),
    notice.element,
    done,
    readings,
  );
  text.focus();
  text.select();
}
