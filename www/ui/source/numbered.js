// Line numbers beside a text box whose lines do not wrap.

import { css, h } from "../dom.js";

export const numberedStyles = css`
  .numbered {
    position: relative;
    display: grid;
  }
  .numbered > * {
    font-size: 16px;
    line-height: 22px;
  }
  .numbered textarea {
    padding-left: 3em;
  }
  .numbered span {
    position: absolute;
    inset: 1px auto 1px 1px;
    width: 2.5em;
    padding: 6px 4px 30px 0;
    overflow: hidden;
    border-radius: 9px 0 0 9px;
    background: var(--page);
    color: var(--quiet);
    text-align: right;
    white-space: pre;
    pointer-events: none;
  }
  /* As generated content, the numbers are no part of the box's label. */
  .numbered span::before {
    content: attr(data-numbers) / "";
  }
`;

/**
 * Call `renumber` after setting the box's value.
 * @param {HTMLTextAreaElement} box
 */
export function numbered(box) {
  const gutter = h("span", { "aria-hidden": "true" });
  const renumber = () => {
    const lines = box.value.split("\n");
    gutter.dataset.numbers = lines.map((_, index) => index + 1).join("\n");
    gutter.scrollTop = box.scrollTop;
  };
  for (const type of ["input", "scroll"]) box.addEventListener(type, renumber);
  return { element: h("div", { class: "numbered" }, box, gutter), renumber };
}
