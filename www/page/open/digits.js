// Asks what a board's digits mean, as every site and program has its own colours for them.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { field, select } from "../../ui/forms.js";

const PIECES = /** @type {const} */ ([
  [".", "emptyCell"],
  ["R", "red"],
  ["G", "green"],
  ["B", "blue"],
  ["Y", "yellow"],
  ["P", "purple"],
  ["O", "nuisancePiece"],
]);
/** What each digit from 0 is offered as. */
const USUAL_LETTERS = ".RGBYPOOOO";

/**
 * @param {import("../page.js").Words} t
 * @param {string} text
 * @param {(letters: string) => unknown} onAnswer Digit k stands for the k-th of `letters`.
 */
export function digitsQuestion(t, text, onAnswer) {
  const letters = [...USUAL_LETTERS];
  /** @type {[string, string][]} */
  const options = PIECES.map(([letter, name]) => [letter, t(name)]);
  /** @param {number} digit */
  const fieldFor = (digit) => {
    const choice = select(options, (letter) => (letters[digit] = letter));
    choice.value = letters[digit];
    return field(String(digit), choice);
  };
  const plainText = text.normalize("NFKC");
  const used = [...letters.keys()].filter((digit) => plainText.includes(String(digit)));
  const answer = button(t("useDigits"), () => onAnswer(letters.join("")), { class: "primary" });
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "row" }, ...used.map(fieldFor)),
    h("div", { class: "row" }, answer),
  );
}
