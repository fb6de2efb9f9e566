// Says whether a program's boards are ours, and shows the first that is not.

import { h } from "../../../ui/preact.js";
import { BoardTable, firstRowToShow } from "./board.js";

/** @import { JudgeComparison, JudgeDifference, JudgeMoment, JudgeSpan } from "../../../wasm/types.js" */
/** @typedef {import("./dialog.js").Context["t"]} Words */

/** @param {{ t: Words, comparison: JudgeComparison }} props */
export function Verdict({ t, comparison }) {
  const { verdict } = comparison;
  switch (verdict.kind) {
    case "askWhen":
      return words(t("askWhen"), t("twoReadings"));
    case "outOfTurn":
      return words(t("askWhen"), t("outOfTurn", { line: verdict.line }));
    case "askDigits":
      return words(t("askDigits"), t("twoReadings"));
    case "noBoards":
      return withoutBoards(t, comparison);
    case "agree":
      return agreement(t, comparison, verdict.unseen);
    case "astray":
      return disagreement(t, verdict);
  }
}

/**
 * @param {string} heading
 * @param {...(string | false | null)} paragraphs
 */
function words(heading, ...paragraphs) {
  return [h("h3", {}, heading), ...paragraphs.map((text) => text && h("p", {}, text))];
}

/**
 * @param {Words} t
 * @param {JudgeComparison} comparison
 */
function countOf(t, { answer, theirAnswer }) {
  const theirs = theirAnswer ?? answer;
  return theirs === answer ? t("answerIs", { answer }) : t("wrongCount", { theirs, answer });
}

/**
 * @param {Words} t
 * @param {JudgeComparison} comparison
 */
function withoutBoards(t, comparison) {
  const count = countOf(t, comparison);
  if (comparison.theirAnswer === comparison.answer) return words(t("answerRight"), count);
  if (comparison.answer === 0) return words(t("nothingPops"), count);
  return words(t("answerWrong"), count, t("printBoards"));
}

/**
 * @param {Words} t
 * @param {JudgeComparison} comparison
 * @param {JudgeSpan | null} unseen
 */
function agreement(t, comparison, unseen) {
  const { answer, theirAnswer } = comparison;
  const isMiscounted = (theirAnswer ?? answer) !== answer;
  const count = countOf(t, comparison);
  if (!unseen) return words(t(isMiscounted ? "countDiffers" : "boardsAgree"), count);
  const rightSoFar = t("rightSoFar", { place: place(t, unseen) });
  return words(t(isMiscounted ? "answerWrong" : "unchecked"), rightSoFar, count);
}

/**
 * @param {Words} t
 * @param {JudgeDifference} difference
 */
function disagreement(t, { problem, suspects, moment, line, theirs, ours, cells }) {
  const [column, row] = cells[0];
  const piece = (/** @type {string[]} */ rows) => rows[row][column];
  const when = moment.step === 0 ? t("inputMoment") : t(`${moment.phase}Moment`, moment);
  const firstCell = t("firstCell", { row, column, theirs: piece(theirs), ours: piece(ours) });
  const from = Math.min(firstRowToShow(theirs), firstRowToShow(ours));
  const shown = { from, marked: cells, markName: t("differs") };
  const caption = line === null ? t("inputBox") : t("theirBoard", { line });
  const couldNarrow = line !== null && problem !== "stopsEarly" && !isOneMoment(suspects);
  return [
    ...words(
      t("goesAstray", { place: place(t, suspects) }),
      t(`${problem}Problem`, { when }),
      line !== null && firstCell,
    ),
    h(
      "div",
      { class: "judge-pair" },
      h(BoardTable, { rows: theirs, ...shown, caption }),
      h(BoardTable, { rows: ours, ...shown, caption: t("ourBoard") }),
    ),
    couldNarrow && h("p", { class: "quiet" }, t("printBoth")),
  ];
}

/** @param {JudgeSpan} span */
function isOneMoment({ first, last }) {
  return first.step === last.step && first.phase === last.phase;
}

/**
 * Names some pops and falls in a row.
 * @param {Words} t
 * @param {JudgeSpan} span
 */
function place(t, span) {
  const { first, last } = span;
  /** @param {JudgeMoment} at */
  const part = (at) => (at.step === 0 ? t("inputPlace") : t(`${at.phase}Place`, at));
  if (isOneMoment(span)) return part(first);
  if (first.step === last.step) return t("stepPlace", first);
  const earlier = first.phase === "pop" ? t("stepPlace", first) : part(first);
  return t("eitherPlace", { earlier, later: part(last) });
}
