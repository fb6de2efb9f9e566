// Brings each fenced block of the language `popomino` to life, also those that are added later.

import { textInside } from "../runtime/text-inside.js";
import { toolForText } from "../runtime/source.js";

/** How the common Markdown engines name a block's language, on the block or around it. */
const MARKED =
  ".language-popomino, .lang-popomino, pre.popomino, code.popomino, pre[lang=popomino], " +
  "[data-lang=popomino], [data-language=popomino]";

/** Kept on the document, since a post may load the script more than once. */
const IS_WATCHED = Symbol.for("popomino.fences");

export function watchFences() {
  if (Reflect.has(document, IS_WATCHED)) return;
  Reflect.set(document, IS_WATCHED, true);
  /** @type {Map<HTMLElement, HTMLElement>} The element that stands in for each block. */
  const alive = new Map();
  const update = () => {
    // While the page is still arriving, so may the end of a block be.
    if (document.readyState === "loading") return;
    const found = new Map(Array.from(document.querySelectorAll(MARKED)).flatMap(blockAt));
    for (const [block, element] of alive) {
      if (element.previousSibling === block && element.textContent === found.get(block)) continue;
      element.remove();
      block.style.removeProperty("display");
      alive.delete(block);
    }
    for (const [block, text] of found) {
      if (!alive.has(block)) alive.set(block, standIn(block, text));
    }
  };
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(update).observe(document, changes);
  document.addEventListener("DOMContentLoaded", update);
  update();
}

/**
 * The block that `marked` is the outermost mark of, with its text.
 * @param {Element} marked
 * @returns {[HTMLElement, string][]}
 */
function blockAt(marked) {
  const around = marked.closest("pre");
  // Line numbers come in a `pre` of their own, before the code.
  const code = around ?? Array.from(marked.querySelectorAll("pre")).pop();
  const isInnerMark = marked.parentElement?.closest(MARKED);
  if (!code || code.isContentEditable || isInnerMark) return [];
  const block = around ?? /** @type {HTMLElement} */ (marked);
  return [[block, textInside(code.querySelector("code") ?? code)]];
}

/**
 * The block stays in the page, hidden, since the framework that made it may come back to it.
 * @param {HTMLElement} block
 * @param {string} text
 */
function standIn(block, text) {
  const element = document.createElement(`popomino-${toolForText(text)}`);
  element.toggleAttribute("data-fenced");
  element.appendChild(document.createElement("pre")).textContent = text;
  element.style.marginBlock = "1em";
  block.style.setProperty("display", "none", "important");
  block.after(element);
  return element;
}
