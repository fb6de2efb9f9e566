// What Open asks when a text can be read in several ways.

import { CellsQuestion } from "../../ui/cells-question.js";
import { useLifetime } from "../../ui/hooks.js";
import { NoticeBox, useNotice } from "../../ui/notice.js";
import { Fragment, h, useRef } from "../../ui/preact.js";
import { Card, Gallery } from "../gallery.js";
import { DigitsQuestion } from "./digits.js";

/** @typedef {{ page: import("../page.js").Page, opening: import("./opening.js").Opening }} OpenProps */

/** @param {OpenProps} props */
export function Questions({ page, opening }) {
  const { t } = page;
  const { contents, hasDigits, signs } = opening.obstacle;
  if (contents) {
    const question = t(`which${contents.kind}`, { count: contents.choices.length });
    return h(Question, { question }, h(Documents, { page, opening, contents }));
  }
  if (hasDigits) {
    /** @param {string} digits */
    const onAnswer = (digits) => opening.submit({ digits });
    const answers = h(DigitsQuestion, { t, text: opening.text, onAnswer });
    return h(Question, { question: t("whichDigits") }, answers);
  }
  if (!signs) return null;
  const readings = h(CellsQuestion, {
    place: page,
    signs,
    read: async (cells) => (await opening.read({ cells })).choices[0].code,
    choose: (cells) => opening.submit({ cells }),
  });
  return h(Question, { question: t("whichCells") }, readings);
}

/**
 * Its first answer takes the focus. If the answers are still on their way, the question does.
 * @param {{ question: string, children?: import("../../ui/preact.js").Children }} props
 */
function Question({ question, children }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLifetime(() => {
    const answer = /** @type {HTMLElement | null} */ (ref.current?.querySelector("button, select"));
    (answer ?? ref.current)?.focus();
  });
  const group = /** @type {const} */ ({ role: "group", "aria-label": question, tabIndex: -1 });
  const heading = h("p", {}, h("strong", {}, question));
  return h("div", { ref, class: "stack", ...group }, heading, children);
}

/** @param {OpenProps & { contents: import("./read.js").Contents }} props */
function Documents({ page, opening, contents: { kind, choices } }) {
  const notice = useNotice();
  const entries = choices.map((choice, index) =>
    h(Card, {
      key: index,
      page,
      code: choice.code,
      title: choice.name || page.t(`numbered${kind}`, { number: index + 1 }),
      onClick: () => opening.open(choice).catch((error) => notice.showError(error)),
    }),
  );
  const refusal = h(NoticeBox, { notice, language: page.language });
  return h(Fragment, {}, h(Gallery, { page, entries }), refusal);
}
