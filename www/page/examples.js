// Documents to learn from, for the tool in view.

import { Button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { adopt, css } from "../ui/dom.js";
import { NoticeBox, useNotice } from "../ui/notice.js";
import { Fragment, h } from "../ui/preact.js";
import { startLesson } from "./add-page.js";
import { Card, Gallery } from "./gallery.js";
import { loadExamples } from "./guides.js";

/** @import { Page } from "./page.js" */
/** @typedef {Awaited<ReturnType<typeof loadExamples>>[number]} Example */

const styles = css`
  dialog.examples {
    --dialog-width: 1040px;
  }
`;

/** @param {Page} page */
export async function show(page) {
  const examples = await loadExamples(page);
  adopt(document, styles);
  const look = { title: page.t("examples"), class: "examples" };
  openDialog(page, look, ({ close }) => h(Examples, { page, examples, close }));
}

/** @param {{ page: Page, examples: Example[], close: () => void }} props */
function Examples({ page, examples, close }) {
  const { t, language } = page;
  const notice = useNotice();
  /** @param {string} code */
  const open = (code) => page.open(code).then(close, (error) => notice.showError(error));
  const cards = examples.map((example) =>
    h(Card, { key: example.title, page, ...example, onClick: () => open(example.code) }),
  );
  const write = () => {
    close();
    page.attempt(() => startLesson(page));
  };
  const invitation = [t("lessonInvitation"), h(Button, { onClick: write }, t("startLesson"))];
  return h(
    Fragment,
    {},
    h(Gallery, { page, entries: cards, class: "with-details" }),
    !page.lesson && h("p", { class: "row" }, invitation),
    h(NoticeBox, { notice, language }),
  );
}
