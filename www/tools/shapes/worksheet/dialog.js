// A worksheet: its choices, a preview, and the button that prints it.

import { Work } from "../../../runtime/work.js";
import { button, setAvailable } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { css, fill, h } from "../../../ui/dom.js";
import { svgFile } from "../../../ui/picture/svg.js";
import { workBar } from "../../../ui/work-bar.js";
import { worksheetForm } from "./form.js";
import { pageMaker } from "./pages.js";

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
 * @param {import("../types.js").Session} session
 * @param {import("../../../runtime/modules.js").Modules["survey"]} module
 * @param {import("./form.js").Scope} scope
 */
export function openWorksheet(session, module, scope) {
  const { host, t, work } = session;
  /** The pages for the choices in view, once they are made. @type {string[]} */
  let pages = [];
  let made = Promise.resolve();

  const form = worksheetForm(session, scope, remake);
  const printButton = button(t("print"), printWhenMade, { class: "primary" });
  const summary = h("span", { class: "quiet", role: "status" });
  const previews = h("div", { class: "previews" });
  const actions = h("div", { class: "row" }, printButton, summary);
  host.adopt(styles);
  const dialog = openDialog(host, t("worksheet"), form.element, actions, previews);
  dialog.element.classList.add("worksheet");
  const making = new Work(dialog.signal);
  const makePages = pageMaker(session, module);
  actions.after(workBar(host, making, t("answerKey"), dialog.signal));

  function remake() {
    pages = [];
    made = making.run((job) => makePages(form.read(), job), show);
  }

  /** @param {import("../../../wasm/types.js").WorksheetPages} worksheet */
  function show({ questions, key }) {
    pages = [...questions, ...key];
    const advice = form.read().millimetres.trim() ? t("actualSize") : "";
    summary.textContent = `${t("pageCount", { count: pages.length })} ${advice}`;
    const firstKey = key.length > 0 && preview(key[0], t("answerKey"));
    fill(previews, preview(questions[0], t("worksheet")), firstKey);
  }

  async function printWhenMade() {
    if (making.state === "stopped") remake();
    await made;
    if (pages.length > 0 && !dialog.signal.aborted) print();
  }

  making.watch(() => {
    setAvailable(printButton, !making.error);
    if (making.state !== "stopped") return;
    fill(previews);
    fill(summary);
  }, dialog.signal);
  const currentPages = () => pages;
  work.worksheet.pages = currentPages;
  dialog.signal.addEventListener("abort", () => {
    if (work.worksheet.pages === currentPages) work.worksheet.pages = undefined;
  });
  remake();
  form.question.focus();
}

/**
 * @param {string} svg
 * @param {string} alt
 */
function preview(svg, alt) {
  const src = URL.createObjectURL(svgFile(svg));
  const release = () => URL.revokeObjectURL(src);
  return h("img", { src, alt, onload: release, onerror: release });
}
