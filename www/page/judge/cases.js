// Inputs that catch the usual mistakes, each with its answer.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { copyButton } from "../../ui/export.js";
import { boardTable } from "./board.js";

/** @import { JudgeCase, Trap } from "../../wasm/types.js" */

/**
 * @param {import("./dialog.js").Context} context
 * @param {(input: string) => void} onCompare
 */
export function casesPanel({ page, t, judge, watch }, onCompare) {
  /** @param {[Trap, JudgeCase]} trap */
  const entry = ([name, { rows, answer, code }]) => {
    const input = `${rows.join("\n")}\n`;
    const words = h(
      "div",
      { class: "stack" },
      h("h3", {}, t(`${name}Trap`)),
      h("p", { class: "quiet" }, t(`${name}Why`)),
      h("strong", {}, t("answerIs", { answer })),
    );
    const actions = h(
      "div",
      { class: "row" },
      copyButton(page, t("copyInput"), () => input),
      button(t("compareButton"), () => onCompare(input)),
      button(t("watchChain"), () => watch(code)),
    );
    return h("li", {}, boardTable(rows), words, actions);
  };
  return h(
    "div",
    { class: "stack" },
    h("p", {}, t("casesIntro")),
    h("ul", { class: "judge-cases" }, ...judge.traps().map(entry)),
    h("p", {}, t("stressIntro")),
    h("code", {}, "popomino stress -- ./a.out"),
    h("a", { href: "manual/baekjoon.html", target: "_blank", hreflang: "en" }, t("stressLink")),
  );
}
