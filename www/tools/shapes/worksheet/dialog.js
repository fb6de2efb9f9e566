// A worksheet: its choices, a preview, and the button that prints it.

import { Button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { css } from "../../../ui/dom.js";
import { useLifetime } from "../../../ui/hooks.js";
import { svgFile } from "../../../ui/picture/svg.js";
import { Fragment, h, useMemo, useState } from "../../../ui/preact.js";
import { WorkBar } from "../../../ui/work-bar.js";
import { focusToDialog } from "../focus.js";
import { useQuestion } from "../question.js";
import { WorksheetForm, firstChoices } from "./form.js";
import { pageMaker } from "./pages.js";

/** @import { WorksheetPages } from "../../../wasm/types.js" */
/** @import { Props, Session } from "../types.js" */
/** @import { Scope } from "./form.js" */

const styles = css`
  .worksheet .pair,
  .worksheet .previews {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 12px;
  }
  .worksheet .previews img {
    width: 100%;
    aspect-ratio: 3 / 4;
    padding: 4%;
    border: 1px solid var(--line);
    border-radius: 4px;
    background: #fff;
  }
  .worksheet .row .quiet {
    flex: 1;
    font-size: 14px;
  }
`;

/**
 * The list must be whole.
 * @param {Session} session
 * @param {import("../../../runtime/modules.js").Modules["survey"]} module
 * @param {Scope} scope
 */
export function openWorksheet(session, module, scope) {
  const { host, t } = session;
  const makePages = pageMaker(session, module);
  host.adopt(styles);
  const look = { title: t("worksheet"), class: "worksheet" };
  openDialog(host, look, () => h(Worksheet, { session, scope, makePages }));
}

/** @param {Props & { scope: Scope, makePages: ReturnType<typeof pageMaker> }} props */
function Worksheet({ session, scope, makePages }) {
  const { host, t, work } = session;
  const [choices, setChoices] = useState(() => firstChoices(session, scope));
  const { question: making, latest } = useQuestion((job) => makePages(choices, job), [choices]);
  useLifetime(
    (signal) => {
      const pages = () => pagesOf(making.answer);
      work.worksheet = { choices, pages };
      signal.addEventListener("abort", () => {
        if (work.worksheet.pages === pages) work.worksheet = { choices };
      });
    },
    [making],
  );

  const onClick = async () => (await making.answered()) && print();
  const advice = choices.millimetres.trim() ? t("actualSize") : "";
  const summary = latest && `${t("pageCount", { count: pagesOf(latest).length })} ${advice}`;
  return h(
    Fragment,
    {},
    h(WorksheetForm, { session, choices, onChange: setChoices }),
    h(
      "div",
      { class: "row" },
      h(Button, { class: "primary", isAvailable: !making.error, onClick }, t("print")),
      h("span", { class: "quiet", role: "status" }, summary),
    ),
    h(WorkBar, { host, work: making, label: t("answerKey"), cancelRef: focusToDialog }),
    h(
      "div",
      { class: "previews" },
      latest && h(Preview, { svg: latest.questions[0], alt: t("worksheet") }),
      latest?.key[0] && h(Preview, { svg: latest.key[0], alt: t("answerKey") }),
    ),
  );
}

/** @param {WorksheetPages} [worksheet] */
function pagesOf(worksheet) {
  return worksheet ? [...worksheet.questions, ...worksheet.key] : [];
}

/** @param {{ svg: string, alt: string }} props */
function Preview({ svg, alt }) {
  const src = useMemo(() => URL.createObjectURL(svgFile(svg)), [svg]);
  useLifetime((signal) => signal.addEventListener("abort", () => URL.revokeObjectURL(src)), [src]);
  return h("img", { src, alt });
}
