// Inputs that catch the usual mistakes, each with its answer.

import { Button } from "../../../ui/controls.js";
import { CopyButton } from "../../../ui/export.js";
import { h } from "../../../ui/preact.js";
import { BoardTable } from "./board.js";

/** @import { JudgeCase, Trap } from "../../../wasm/types.js" */
/** @typedef {import("./dialog.js").Context & { onCompare: (input: string) => void }} CasesProps */

/** @param {CasesProps} props */
export function Cases(props) {
  const { t, judge } = props;
  const cases = judge.traps().map(([name, trap]) => h(Case, { key: name, name, trap, ...props }));
  return h(
    "div",
    { class: "stack" },
    h("p", {}, t("casesIntro")),
    h("ul", { class: "judge-cases" }, cases),
    h("p", {}, t("stressIntro")),
    h("code", {}, "popomino stress -- ./a.out"),
    h("a", { href: "manual/baekjoon.html", target: "_blank", hreflang: "en" }, t("stressLink")),
  );
}

/** @param {CasesProps & { name: Trap, trap: JudgeCase }} props */
function Case({ name, trap: { rows, answer, code }, page, t, judge, watch, onCompare }) {
  const input = `${rows.join("\n")}\n`;
  const why = t(`${name}Why`);
  const words = h(
    "div",
    { class: "stack" },
    h("h3", {}, t(`${name}Trap`)),
    h("p", { class: "quiet" }, why),
    h("strong", {}, t("answerIs", { answer })),
  );
  const actions = h(
    "div",
    { class: "row" },
    h(CopyButton, { place: page, getText: () => input }, t("copyInput")),
    h(Button, { onClick: () => onCompare(input) }, t("compareButton")),
    h(Button, { onClick: () => watch(judge.withCaption(code, why)) }, t("watchChain")),
  );
  return h("li", {}, h(BoardTable, { rows }), words, actions);
}
