// One box for text or any link. A paste or a drop comes here too, if it needs a word or a choice.

import { cellsQuestion, otherReading } from "../../ui/cells-question.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { field, segmented } from "../../ui/forms.js";
import { latestOnly } from "../../runtime/latest.js";
import { Notice } from "../../ui/notice.js";
import { arrivalOf } from "./anywhere.js";
import { digitsQuestion } from "./digits.js";
import { fileButton } from "../file-button.js";
import { Gallery, card } from "../gallery.js";
import { openChoice, read, textOf } from "./read.js";

/** @typedef {keyof typeof SAMPLES} GridTool */
/** @import { Page } from "../page.js" */
/** @import { Arrival } from "./anywhere.js" */
/** @import { Choice, Contents } from "./read.js" */
/** @import { Expected, Note } from "../../wasm/types.js" */

const SAMPLES = {
  chain: ".G....\nRRG...\nRRGG..",
  shapes: ".##\n##.\n.#.",
  tiling: "######\n##..##\n######",
};
/** A box takes seconds to lay out text much longer than this. */
const LONGEST_SHOWN = 100_000;

const nextArrival = latestOnly();

/** @param {Page} page */
export function show(page) {
  new OpenDialog(page).focus();
}

/**
 * Opens what was pasted or dropped on the page. The dialog appears only to refuse or to ask.
 * @param {Page} page
 * @param {Arrival} arrival
 * @param {Partial<Expected>} [answers] What the reader has said of it.
 */
export async function receive(page, arrival, answers) {
  const signal = nextArrival();
  try {
    const isFile = arrival.files.length > 0;
    const text = isFile ? await textOf(arrival.files) : arrival.text;
    const { choices, notes } = await read(page, text, { tool: page.toolName, isFile, ...answers });
    if (signal.aborted) return;
    if (choices.length === 1) {
      const [choice] = choices;
      const isTaken = !choice.error && page.tool?.take?.(choice.code);
      const losses = isTaken ? (choice.notes ?? []) : await openChoice(page, choice);
      return await showNotes(page, text, [...notes, ...losses]);
    }
  } catch {
    // The dialog reads it again, and shows the error beside the text.
  }
  if (!signal.aborted) await new OpenDialog(page).take(arrival);
}

/**
 * @param {Page} page
 * @param {string} text
 * @param {Note[]} notes
 */
function showNotes(page, text, notes) {
  /** @param {string} cells */
  const readAgain = (cells) => receive(page, { text, files: [] }, { tool: "tiling", cells });
  return page.notice.showNotes(notes, otherReading(page.language, notes, readAgain));
}

class OpenDialog {
  #page;
  #t;
  #tool;
  #notice;
  #box;
  #choices = h("div", { class: "stack", role: "group", hidden: true });
  #dialog;
  #nextAttempt;
  /** Whether the text is a file's, and has not been edited since. */
  #isFile = false;

  /** @param {Page} page */
  constructor(page) {
    const { t } = page;
    this.#page = page;
    this.#t = t;
    this.#tool = page.toolName === "lesson" ? "chain" : page.toolName;
    this.#notice = new Notice(page);
    this.#notice.element.id = "open-notice";
    this.#box = h("textarea", {
      rows: 8,
      wrap: "off",
      style: { "word-break": "break-all" },
      spellcheck: "false",
      autocapitalize: "off",
      autocorrect: "off",
      "aria-describedby": "open-notice",
      oninput: () => {
        this.#isFile = false;
        this.#wrapLoneLine();
        this.#reset();
      },
    });
    const { element, signal } = openDialog(
      page,
      t("openTitle"),
      field(t("box"), this.#box),
      h("div", { class: "row" }, h("span", { class: "quiet" }, t("textIs")), this.#toolPicker()),
      h(
        "div",
        { class: "row" },
        button(t("openIt"), () => this.#submit(), { class: "primary" }),
        fileButton(t("chooseFile"), (files) => this.take({ text: "", files })),
      ),
      this.#notice.element,
      this.#choices,
      h("p", { class: "quiet", style: { order: "1" } }, t("hint")),
    );
    this.#dialog = element;
    this.#nextAttempt = latestOnly(signal);
    this.#listen();
  }

  focus() {
    this.#box.focus();
  }

  /** @param {Arrival} arrival */
  take({ text, files }) {
    return this.#attempt(async () => {
      const input = files.length > 0 ? await textOf(files) : text;
      this.#isFile = files.length > 0;
      this.#box.value = input.length <= LONGEST_SHOWN ? input : "";
      this.#wrapLoneLine();
      return input;
    });
  }

  /** A link is shown whole, while the rows of a grid stay rows. */
  #wrapLoneLine() {
    this.#box.wrap = this.#box.value.trim().includes("\n") ? "off" : "soft";
  }

  #submit() {
    return this.#attempt(async () => this.#box.value);
  }

  #toolPicker() {
    const t = this.#t;
    /** @param {GridTool} tool */
    const choose = (tool) => {
      this.#tool = tool;
      this.#box.placeholder = SAMPLES[tool];
      picker.show(tool);
    };
    /** @type {[GridTool, string][]} */
    const options = [
      ["chain", t("board")],
      ["shapes", t("shape")],
      ["tiling", t("region")],
    ];
    const picker = segmented(t("textIs"), options, (tool) => {
      choose(tool);
      this.#reset();
    });
    choose(this.#tool);
    return picker.element;
  }

  #listen() {
    this.#box.addEventListener("keydown", (event) => {
      const isLink = !this.#box.value.includes("\n") && /:\/\/|^\d\w+$/.test(this.#box.value);
      const submits = event.ctrlKey || event.metaKey || isLink;
      if (event.key !== "Enter" || event.isComposing || !submits) return;
      event.preventDefault();
      this.#submit();
    });
    /**
     * @param {Event} event
     * @param {DataTransfer | null} transfer
     */
    const accept = (event, transfer) => {
      const arrival = arrivalOf(transfer);
      const isEditing = event.target === this.#box && arrival?.files.length === 0;
      if (!arrival || isEditing) return;
      event.preventDefault();
      this.take(arrival);
    };
    this.#dialog.addEventListener("paste", (event) => accept(event, event.clipboardData));
    this.#dialog.addEventListener("drop", (event) => accept(event, event.dataTransfer));
  }

  /** Forgets what was said about the text as it was, and gives the signal for what comes next. */
  #reset() {
    this.#notice.clear();
    this.#choices.hidden = true;
    this.#box.removeAttribute("aria-invalid");
    return this.#nextAttempt();
  }

  /**
   * @param {() => Promise<string>} getInput
   * @param {Partial<Expected>} [answers] What the reader has said of its signs.
   */
  async #attempt(getInput, answers) {
    const signal = this.#reset();
    let input = "";
    try {
      input = await getInput();
      const contents = await this.#read(input, answers);
      if (signal.aborted) return;
      if (contents.choices.length > 1) this.#offer(contents);
      else await this.#open(contents.choices[0], contents.notes);
    } catch (error) {
      if (signal.aborted) return;
      const { code, facts } = Object(error);
      if (code === "text-digits" && !answers) this.#askAboutDigits(input);
      else if (code === "text-which-cells") this.#askAboutCells(input, facts);
      else this.#refuse(error);
    }
  }

  /**
   * @param {string} input
   * @param {Partial<Expected>} [answers]
   */
  #read(input, answers) {
    return read(this.#page, input, { tool: this.#tool, isFile: this.#isFile, ...answers });
  }

  /**
   * @param {Choice} choice
   * @param {Note[]} notes On the text as a whole.
   */
  async #open(choice, notes) {
    const losses = await openChoice(this.#page, choice);
    // A screen reader hears nothing from behind a dialog.
    this.#dialog.close();
    await showNotes(this.#page, this.#box.value, [...notes, ...losses]);
  }

  /** @param {Contents} contents */
  #offer({ kind, choices, notes }) {
    const notice = new Notice(this.#page);
    /** @type {Gallery<Choice>} */
    const cards = new Gallery(this.#page, (choice, index) => {
      const title = choice.name || this.#t(`numbered${kind}`, { number: index + 1 });
      const open = () => this.#open(choice, []).catch((error) => notice.showError(error));
      return card(this.#page, choice.code, title, open);
    });
    cards.show(choices);
    this.#notice.showNotes(notes);
    this.#ask(this.#t(`which${kind}`, { count: choices.length }), cards.element, notice.element);
  }

  /** @param {string} input */
  #askAboutDigits(input) {
    /** @param {string} digits */
    const readAgain = (digits) => this.#attempt(async () => input, { digits });
    this.#ask(this.#t("whichDigits"), digitsQuestion(this.#t, input, readAgain));
  }

  /**
   * @param {string} input
   * @param {import("../../ui/cells-question.js").Signs} signs
   */
  async #askAboutCells(input, signs) {
    const signal = this.#nextAttempt();
    const { question, element } = await cellsQuestion(this.#page, signs, {
      read: async (cells) => (await this.#read(input, { cells })).choices[0].code,
      choose: (cells) => this.#attempt(async () => input, { cells }),
    });
    if (!signal.aborted) this.#ask(question, element);
  }

  /**
   * @param {string} question
   * @param {...HTMLElement} controls
   */
  #ask(question, ...controls) {
    this.#choices.setAttribute("aria-label", question);
    fill(this.#choices, h("p", {}, h("strong", {}, question)), ...controls);
    this.#choices.hidden = false;
    /** @type {HTMLElement} */ (this.#choices.querySelector("button, select")).focus();
  }

  /** @param {unknown} error */
  #refuse(error) {
    this.#notice.showError(error);
    this.#box.setAttribute("aria-invalid", "true");
    this.focus();
    const line = Object(error).facts?.line ?? Object(error).facts?.key_line;
    if (line) selectLine(this.#box, line);
  }
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {number} number Counted from 1.
 */
function selectLine(box, number) {
  const lines = box.value.split("\n");
  if (number > lines.length) return;
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.setSelectionRange(start, start + lines[number - 1].length);
  box.scrollTop = (box.scrollHeight * (number - 0.5)) / lines.length - box.clientHeight / 2;
}
