// The text of markup, in the lines that a reader sees. `innerText` will not do: it loses the lines
// of what is hidden, as in a closed tab, and it includes line numbers and the words on buttons.

/** What highlighters and themes put among the lines. */
const EXTRAS = [
  "button, summary, script, style, [aria-hidden=true]",
  ".gutter, .ln, .lineno, .linenos, .line-number, .linenumber",
  "pre td:first-child:not(:last-child)",
].join();

/** These are lines even where there is no style to go by, as in the content of a mounted widget. */
const LINE_TAGS = "p, div, pre, li, tr";
const LINE_DISPLAYS = ["block", "flex", "grid", "table-row"];

/** @param {Element} root */
export function textInside(root) {
  let text = "";
  /** A line that has ended gets one break, whether or not the markup has one there too. */
  let owesBreak = false;
  const write = (/** @type {string} */ piece) => {
    if (!piece) return;
    text += owesBreak && !piece.startsWith("\n") ? `\n${piece}` : piece;
    owesBreak = false;
  };
  const endLine = () => (owesBreak = text !== "" && !text.endsWith("\n"));

  /** @param {Node} node */
  function read(node) {
    if (node instanceof Text) return write(shownText(node));
    if (!(node instanceof Element) || isExtra(node)) return;
    if (node.matches("br")) return write("\n");
    if (!isLine(node)) return node.childNodes.forEach(read);
    if (endLine()) write("\n");
    node.childNodes.forEach(read);
    endLine();
  }

  root.childNodes.forEach(read);
  return text;
}

/** Spaces before a line's tag only indent the markup. @param {Text} node */
function shownText({ data, nextSibling }) {
  const isBeforeLine = nextSibling instanceof Element && nextSibling.matches(LINE_TAGS);
  return isBeforeLine && !data.trim() ? data.replace(/[^\n]/g, "") : data;
}

/** @param {Element} element */
function isLine(element) {
  if (element.matches(LINE_TAGS)) return true;
  return LINE_DISPLAYS.includes(getComputedStyle(element).display) && !isInRow(element);
}

/** The items of a flex row count as blocks, yet stand side by side. @param {Element} element */
function isInRow({ parentElement }) {
  const style = parentElement && getComputedStyle(parentElement);
  return style?.display.endsWith("flex") && style.flexDirection === "row";
}

/** @param {Element} element */
function isExtra(element) {
  if (element.matches(EXTRAS)) return true;
  // A line number with no class is still kept out of selections. Some blogs do so to all their text.
  const isNumber = /^\s*\d+\s*$/.test(element.textContent ?? "");
  return isNumber && !isSelectable(element) && isSelectable(element.parentElement ?? element);
}

/** @param {Element} element */
function isSelectable(element) {
  return getComputedStyle(element).getPropertyValue("-webkit-user-select") !== "none";
}
