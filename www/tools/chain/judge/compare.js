// Takes a program's input and output, and has them compared.

import { Button } from "../../../ui/controls.js";
import { Field } from "../../../ui/forms.js";
import { useLifetime } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { Fragment, h, useRef, useState } from "../../../ui/preact.js";
import { Assumptions } from "./assumptions.js";
import { Verdict } from "./verdict.js";

/** @import { JudgeComparison, JudgeSaid } from "../../../wasm/types.js" */
/** @import { Context } from "./dialog.js" */
/** @typedef {keyof typeof texts} Box */

/**
 * @typedef {object} Outcome
 * @property {{ code: string, said: JudgeSaid, comparison: JudgeComparison }} [found]
 * @property {unknown} [error]
 * @property {Box} [focus] The box at fault, or else the one to fill next.
 */

/** They outlast the dialog, which closes whenever a chain is watched. */
export const texts = { input: "", output: "" };

/** Another output may be of a changed program, so what was said is not kept. @type {JudgeSaid} */
const NOTHING_SAID = { prints: [], digits: [] };

const EXAMPLES = {
  input: "......\n.G....\nRRG...\nRRGG..",
  output: "after fall\n......\n  ⋮\n..G...\n.GGG..",
};

/** @param {Context & { isInputNew: boolean }} props */
export function Compare({ page, t, judge, watch, isInputNew }) {
  const [outcome, setOutcome] = useState(
    /** @type {Outcome} */ (isInputNew ? { focus: "output" } : {}),
  );
  const { found, error } = outcome;
  const said = found?.said ?? NOTHING_SAID;
  const result = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLifetime(() => found && result.current?.scrollIntoView({ block: "nearest" }), [found]);

  /** @param {Box} name */
  const box = (name) =>
    h(
      Field,
      { label: t(`${name}Box`) },
      h(TextBox, { name, outcome, onEdit: () => setOutcome({}) }),
    );
  const submit = { class: "primary", onClick: () => setOutcome(compared(judge, said)) };
  /** @param {Partial<JudgeSaid>} more */
  const onSay = (more) => setOutcome(compared(judge, { ...said, ...more }));
  const verdict = found && [
    h(Verdict, { t, comparison: found.comparison }),
    h("div", {}, h(Button, { onClick: () => watch(found.code) }, t("watchChain"))),
  ];
  return h(
    Fragment,
    {},
    h("p", {}, t("compareIntro")),
    h("div", { class: "judge-pair" }, box("input"), box("output")),
    h("div", {}, h(Button, submit, t("compareButton"))),
    h(
      "div",
      { class: "stack judge-result", ref: result },
      found && h(Assumptions, { t, comparison: found.comparison, said, onSay }),
      h("div", { class: "stack", role: "status" }, verdict),
    ),
    h(Alert, { language: page.language, error }),
  );
}

/**
 * @param {Context["judge"]} judge
 * @param {JudgeSaid} said
 * @returns {Outcome}
 */
function compared(judge, said) {
  let code;
  try {
    code = judge.readCase(texts.input).code;
    return { found: { code, said, comparison: judge.compare(texts.input, texts.output, said) } };
  } catch (error) {
    return { error, focus: code ? "output" : "input" };
  }
}

/** @param {{ name: Box, outcome: Outcome, onEdit: () => void }} props */
function TextBox({ name, outcome, onEdit }) {
  const ref = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const isWanted = outcome.focus === name;
  useLifetime(() => {
    if (!isWanted) return;
    ref.current?.focus();
    // What is there was printed for another board, and the next paste replaces it.
    if (!outcome.error) ref.current?.select();
  }, [outcome]);
  return h("textarea", {
    ref,
    value: texts[name],
    placeholder: EXAMPLES[name],
    rows: 6,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    autoCorrect: "off",
    "aria-invalid": (isWanted && Boolean(outcome.error)) || undefined,
    onInput({ currentTarget }) {
      texts[name] = currentTarget.value;
      onEdit();
    },
  });
}
