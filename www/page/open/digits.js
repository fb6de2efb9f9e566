// Asks what a board's digits mean, as every site and program has its own colours for them.

import { Button } from "../../ui/controls.js";
import { Field, Select } from "../../ui/forms.js";
import { h, useState } from "../../ui/preact.js";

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
 * @param {object} props
 * @param {import("../page.js").Words} props.t
 * @param {string} props.text
 * @param {(letters: string) => unknown} props.onAnswer Digit k stands for the k-th of `letters`.
 */
export function DigitsQuestion({ t, text, onAnswer }) {
  const [letters, setLetters] = useState([...USUAL_LETTERS]);
  /** @type {[string, string][]} */
  const options = PIECES.map(([letter, name]) => [letter, t(name)]);
  const plainText = text.normalize("NFKC");
  const used = [...letters.keys()].filter((digit) => plainText.includes(String(digit)));
  const fields = used.map((digit) => {
    /** @param {string} letter */
    const onChoose = (letter) => setLetters(letters.with(digit, letter));
    const choice = h(Select, { options, value: letters[digit], onChoose });
    return h(Field, { key: digit, label: String(digit) }, choice);
  });
  const answer = { class: "primary", onClick: () => onAnswer(letters.join("")) };
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "row" }, fields),
    h("div", { class: "row" }, h(Button, answer, t("useDigits"))),
  );
}
