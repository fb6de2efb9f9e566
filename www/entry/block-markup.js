// How Markdown engines write a fenced block: which blocks are ours, and what belongs to each.

import { LANGUAGE } from "../generated/formats.js";
import { textInside } from "../runtime/text-inside.js";
import { TOOL_NAMES } from "../tools/table.js";

/** What holds the lines of a block. The `div` is a custom fence of Python-Markdown's superfences. */
export const CODE = "pre, div.popomino:not(:empty, :has(*))";

/** How engines name a block's language, on the block or around it. */
const MARKS = [
  ".language-popomino, .lang-popomino, .highlight-popomino, .highlight.popomino",
  "pre.popomino, code.popomino, pre[lang=popomino]",
  "[data-lang=popomino], [data-language=popomino], [data-ke-language=popomino]",
].join();

/** For the engines that drop the language's name. */
const FIRST_LINE_MARK = new RegExp(`^\\s*${LANGUAGE}[^\\S\\n]*(\\n|$)`, "i");

/** What engines put around one block, with its title, its line numbers and its buttons. */
const WRAPPERS = [
  MARKS,
  ".highlight, .highlighter-rouge, .codehilite, .sourceCode, .literal-block-wrapper",
  ".code-block, .code-toolbar, .expressive-code, .theme-code-block, [data-rehype-pretty-code-figure]",
].join();

/** What a wrapper is built of. Beyond a tab's panel, a widget would show in every tab. */
const LAYOUT = ":is(div, figure, code, table, tbody, tr, td):not([role=tabpanel], [hidden])";
const PROSE = "p, h1, h2, h3, h4, h5, h6, ul, ol, dl, blockquote, img, video, iframe";
const WIDGETS = TOOL_NAMES.map((name) => `popomino-${name}`).join();

/**
 * The text of a block that is ours.
 * @param {HTMLElement} code Matches `CODE`.
 */
export function textIfOurs(code) {
  const isMarked = !code.matches("pre") || code.closest(MARKS) || code.querySelector(MARKS);
  // This spares nearly all other blocks a close reading.
  if (!isMarked && !/popomino/i.test(code.textContent ?? "")) return undefined;
  if (code.isContentEditable || code.closest(WIDGETS) || isSpare(code)) return undefined;
  const inner = code.querySelectorAll("code");
  const text = textInside(inner.length === 1 ? inner[0] : code);
  return isMarked || FIRST_LINE_MARK.test(text) ? text : undefined;
}

/**
 * Whether a `pre` only serves another: it is inside it, holds its line numbers, or comes before it
 * under one mark, as a copy in a second theme does.
 * @param {Element} pre
 */
function isSpare(pre) {
  if (pre.parentElement?.closest("pre")) return true;
  const isBesideCode = pre.closest("td")?.nextElementSibling?.querySelector("pre");
  if (isBesideCode && /^[\d\s]*$/.test(pre.textContent ?? "")) return true;
  const underMark = pre.parentElement?.closest(MARKS)?.querySelectorAll("pre") ?? [pre];
  return !pre.contains(underMark[underMark.length - 1]);
}

/**
 * All that shows a block: its outermost wrapper, and then any loose gutters and buttons.
 * @param {HTMLElement} code
 * @returns {HTMLElement[]}
 */
export function partsOf(code) {
  let box = code;
  let around = code.parentElement;
  while (around?.matches(LAYOUT) && !holdsMoreThan(code, around)) {
    if (around.matches(WRAPPERS)) box = around;
    around = around.parentElement;
  }
  const siblings = /** @type {HTMLElement[]} */ (Array.from(box.parentElement?.children ?? []));
  const others = siblings.filter((it) => it !== box && !it.matches("[data-fenced]"));
  return others.every(isAccessory) ? [box, ...others] : [box];
}

/**
 * Pages use such names as `highlight` for their own boxes too.
 * @param {Element} code
 * @param {Element} around
 */
function holdsMoreThan(code, around) {
  const hasWords = Array.from(around.childNodes).some((it) => it instanceof Text && it.data.trim());
  const isOther = (/** @type {Element} */ it) => {
    if (code.contains(it) || it.closest("button, [data-fenced]")) return false;
    return !it.matches("pre") || !isSpare(it);
  };
  return (
    hasWords || Array.from(around.querySelectorAll(`${CODE}, ${PROSE}, ${WIDGETS}`)).some(isOther)
  );
}

/** A gutter, a label, a copy button, or a bar that has one. @param {Element} element */
function isAccessory(element) {
  if (element.matches(`pre, ${PROSE}`) || element.querySelector(`pre, ${PROSE}`)) return false;
  if (element.matches("span.lang, .gutter, .line-numbers, .line-numbers-wrapper")) return true;
  const button = element.closest("button") ?? element.querySelector("button");
  return /copy|clipboard/i.test(button?.outerHTML ?? "");
}
