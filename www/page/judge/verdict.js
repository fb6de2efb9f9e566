// Says whether a program's boards are ours, and shows the first that is not.

import { h } from "../../ui/dom.js";
import { boardTable, firstRowToShow } from "./board.js";

/** @import { JudgeComparison, JudgeDifference } from "../../wasm/types.js" */
/** @typedef {import("./dialog.js").Context["t"]} Words */

/**
 * @param {Words} t
 * @param {JudgeComparison} comparison
 */
export function verdict(t, comparison) {
  const { difference, digits } = comparison;
  const legend = digits.map(([digit, letter]) => `${digit} = ${letter}`).join(", ");
  return [
    ...(difference ? disagreement(t, difference) : agreement(t, comparison)),
    legend && h("p", { class: "quiet" }, t("digitsRead", { legend })),
  ];
}

/**
 * @param {Words} t
 * @param {JudgeComparison} comparison
 */
function agreement(t, { answer, theirAnswer, agreeing, phases }) {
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

/**
 * @param {Words} t
 * @param {JudgeDifference} difference
 */
function disagreement(t, { problem, moment, line, theirs, ours, cells }) {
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
      boardTable(theirs, { ...shown, caption: t("theirBoard", { line }) }),
      boardTable(ours, { ...shown, caption: t("ourBoard") }),
    ),
  ];
}
