// Takes a program's input and output, and has them compared.

import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { field } from "../../ui/forms.js";
import { verdict } from "./verdict.js";

/** The texts outlast the dialog, which closes whenever a chain is watched. */
const kept = { input: "", output: "" };

const EXAMPLES = {
  input: "......\n.G....\nRRG...\nRRGG..",
  output: "step 1\n......\n  ⋮\n..G...\n.GGG..",
};

/** @param {import("./dialog.js").Context} context */
export function comparePanel(context) {
  const { t, judge, notice, watch } = context;
  const result = h("div", { class: "stack judge-result", role: "status" });
  const forget = () => {
    Object.assign(kept, { input: input.value, output: output.value });
    fill(result);
    notice.clear();
    for (const box of [input, output]) box.removeAttribute("aria-invalid");
  };
  const input = textBox("input", forget);
  const output = textBox("output", forget);

  /**
   * What `read` gives. If it refuses, the box at fault takes the focus.
   * @template Reading
   * @param {HTMLTextAreaElement} box
   * @param {(text: string) => Reading} read
   */
  const readFrom = (box, read) => {
    try {
      return read(box.value);
    } catch (error) {
      box.setAttribute("aria-invalid", "true");
      box.focus();
      notice.showError(error);
      return undefined;
    }
  };
  const compare = () => {
    forget();
    const board = readFrom(input, judge.readCase);
    const comparison = board && readFrom(output, (text) => judge.compare(input.value, text));
    if (!board || !comparison) return;
    const watchButton = button(t("watchChain"), () => watch(board.code));
    fill(result, ...verdict(t, comparison), h("div", {}, watchButton));
    result.scrollIntoView({ block: "nearest" });
  };

  const element = h(
    "div",
    { class: "stack" },
    h("p", {}, t("compareIntro")),
    h("div", { class: "judge-pair" }, field(t("inputBox"), input), field(t("outputBox"), output)),
    h("div", {}, button(t("compareButton"), compare, { class: "primary" })),
    result,
  );
  /** @param {string} board */
  const startWith = (board) => {
    input.value = board;
    forget();
    output.focus();
    // What is there was printed for another board, and the next paste replaces it.
    output.select();
  };
  return { element, startWith };
}

/**
 * @param {keyof typeof kept} name
 * @param {() => void} oninput
 */
function textBox(name, oninput) {
  const verbatim = { wrap: "off", spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  return h("textarea", { rows: 6, placeholder: EXAMPLES[name], oninput, ...verbatim }, kept[name]);
}
