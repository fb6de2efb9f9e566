// Line numbers beside a text box whose lines do not wrap.

import { css } from "../dom.js";
import { h, useLayoutEffect, useRef } from "../preact.js";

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

/** @param {import("../preact.js").PropsOf<"textarea"> & { value: string }} props */
export function NumberedBox(props) {
  const gutter = useRef(/** @type {HTMLSpanElement | null} */ (null));
  const keepInLine = () => {
    const box = gutter.current?.previousElementSibling;
    if (gutter.current && box) gutter.current.scrollTop = box.scrollTop;
  };
  useLayoutEffect(keepInLine, [props.value]);
  const numbers = props.value.split("\n").map((_, index) => index + 1);
  const plain = { spellcheck: false, autocapitalize: "off", wrap: "off", onScroll: keepInLine };
  return h(
    "div",
    { class: "numbered" },
    h("textarea", /** @type {any} */ ({ ...plain, ...props })),
    h("span", { ref: gutter, "aria-hidden": true, "data-numbers": numbers.join("\n") }),
  );
}
