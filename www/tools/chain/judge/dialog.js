// For students of Baekjoon problem 11559: where their program parts from ours, and boards to test it on.

import { loadModule } from "../../../runtime/modules.js";
import { openDialog } from "../../../ui/dialog.js";
import { adopt } from "../../../ui/dom.js";
import { Segmented } from "../../../ui/forms.js";
import { Notice, NoticeBox } from "../../../ui/notice.js";
import { Fragment, h, useMemo, useState } from "../../../ui/preact.js";
import { loadWords } from "../../../ui/strings.js";
import { Cases } from "./cases.js";
import { Compare, texts } from "./compare.js";
import { catalog } from "./strings/index.js";
import { styles } from "./styles.js";

/**
 * What the dialog's parts share.
 * @typedef {object} Context
 * @property {import("../../../runtime/guide.js").Playground} page
 * @property {import("../../../runtime/i18n.js").Translate<import("../../../ui/strings.js").KeyOf<typeof catalog>>} t
 * @property {import("../../../runtime/modules.js").Modules["formats"]} judge
 * @property {(code: string) => unknown} watch Closes the dialog, and opens a board in the playground.
 */

/** @type {import("../../../runtime/guide.js").ShowDialog} */
export async function show(page, title) {
  const [t, judge] = await Promise.all([loadWords(page.language, catalog), loadModule("formats")]);
  adopt(document, styles);
  openDialog(page, { title, class: "judge" }, ({ close }) =>
    h(Judge, { page, t, judge, title, close }),
  );
}

/** @param {Omit<Context, "watch"> & { title: string, close: () => void }} props */
function Judge({ page, t, judge, title, close }) {
  const [{ part, isInputNew }, go] = useState({ part: "compare", isInputNew: false });
  const notice = useMemo(() => new Notice(), [part]);
  /** @param {string} code */
  const watch = (code) => page.open(code).then(close, (error) => notice.showError(error));
  const context = { page, t, judge, watch };
  /** @param {string} input */
  const onCompare = (input) => {
    texts.input = input;
    go({ part: "compare", isInputNew: true });
  };
  const parts = h(Segmented, {
    label: title,
    options: [
      ["compare", t("compareTab")],
      ["cases", t("casesTab")],
    ],
    value: part,
    onChoose: (chosen) => go({ part: chosen, isInputNew: false }),
  });
  return h(
    Fragment,
    {},
    h("div", {}, parts),
    part === "cases" ? h(Cases, { ...context, onCompare }) : h(Compare, { ...context, isInputNew }),
    h(NoticeBox, { notice, language: page.language }),
  );
}
