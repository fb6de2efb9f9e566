// Says whether a program's boards are ours, and shows the first that is not.

import { h } from "../../../ui/preact.js";
import { BoardTable, firstRowToShow } from "./board.js";

/** @import { JudgeComparison, JudgeDifference } from "../../../wasm/types.js" */
/** @typedef {import("./dialog.js").Context["t"]} Words */

/** @param {{ t: Words, comparison: JudgeComparison }} props */
export function Verdict({ t, comparison }) {
  const { difference, digits } = comparison;
  const legend = digits.map(([digit, letter]) => `${digit} = ${letter}`).join(", ");
  return [
    difference ? h(Disagreement, { t, ...difference }) : h(Agreement, { t, ...comparison }),
    legend && h("p", { class: "quiet" }, t("digitsRead", { legend })),
  ];
}

/** @param {JudgeComparison & { t: Words }} props */
function Agreement({ t, answer, theirAnswer, agreeing, phases }) {
  const theirs = theirAnswer ?? answer;
  const isMiscounted = theirs !== answer;
  // A program that never lets pieces fall is right “after each pop”, so the reading must be told.
  const when = phases.map((phase) => t(`${phase}Habit`)).join(t("habitSeparator"));
  return [
    h("h3", {}, t(isMiscounted ? "countDiffers" : "boardsAgree")),
    h("p", {}, isMiscounted ? t("wrongCount", { theirs, answer }) : t("answerIs", { answer })),
    answer > 0 && h("p", { class: "quiet" }, t("boardsRead", { count: agreeing, when })),
  ];
}

/** @param {JudgeDifference & { t: Words }} props */
function Disagreement({ t, problem, moment, line, theirs, ours, cells }) {
  const [column, row] = cells[0];
  const piece = (/** @type {string[]} */ rows) => rows[row][column];
  const when = moment.step === 0 ? t("inputMoment") : t(`${moment.phase}Moment`, moment);
  const place = { row, column, theirs: piece(theirs), ours: piece(ours) };
  const from = Math.min(firstRowToShow(theirs), firstRowToShow(ours));
  const shown = { from, marked: cells, markName: t("differs") };
  return [
    h("h3", {}, t(`${problem}Problem`, { when })),
    h("p", {}, t("firstCell", place)),
    h(
      "div",
      { class: "judge-pair" },
      h(BoardTable, { rows: theirs, ...shown, caption: t("theirBoard", { line }) }),
      h(BoardTable, { rows: ours, ...shown, caption: t("ourBoard") }),
    ),
  ];
}
