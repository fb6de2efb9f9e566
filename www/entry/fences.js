// Brings each fenced block of ours to life, and follows the page as it adds, changes and removes them.

import { likelyTool } from "../runtime/code.js";
import { OTHER_TOOL } from "../runtime/tags.js";
import { CODE, partsOf, textIfOurs } from "./block-markup.js";

/**
 * A block stays in the page, hidden, since the framework that made it may come back to it.
 * @typedef {object} StandIn
 * @property {HTMLElement} element
 * @property {string} text
 * @property {HTMLElement} box The part of the block that the element follows.
 * @property {() => void} showBlock
 */

/** Kept on the document, since a post may load the script more than once. */
const IS_WATCHED = Symbol.for("popomino.fences");

/** By what holds each block's lines. @type {Map<HTMLElement, StandIn>} */
const standIns = new Map();

export function watchFences() {
  if (Reflect.has(document, IS_WATCHED)) return;
  Reflect.set(document, IS_WATCHED, true);
  // While the page is still arriving, so may the end of a block be.
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
}

function start() {
  blocksIn(document.documentElement).forEach(update);
  const observer = new MutationObserver((changes) => {
    blocksTouchedBy(changes).forEach(update);
    // The changes that were just made here need no second look.
    observer.takeRecords();
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true });
}

/**
 * @param {Node} node
 * @returns {HTMLElement[]}
 */
function blocksIn(node) {
  if (!(node instanceof HTMLElement)) return [];
  return node.matches(CODE) ? [node] : Array.from(node.querySelectorAll(CODE));
}

/**
 * Only these are read again, so a change costs the same however many other blocks the page has.
 * @param {MutationRecord[]} changes
 */
function blocksTouchedBy(changes) {
  const targets = new Set(changes.map(({ target }) => target));
  const touched = new Set(changes.flatMap((it) => Array.from(it.addedNodes).flatMap(blocksIn)));
  for (const target of targets) {
    const code = (target instanceof Element ? target : target.parentElement)?.closest(CODE);
    if (code instanceof HTMLElement) touched.add(code);
  }
  const changed = Array.from(targets);
  for (const [code, { box }] of standIns) {
    const isNear = changed.some((it) => it === box.parentNode || box.contains(it));
    if (isNear || !code.isConnected) touched.add(code);
  }
  return touched;
}

/** @param {HTMLElement} code */
function update(code) {
  const before = standIns.get(code);
  const text = code.isConnected && code.matches(CODE) ? textIfOurs(code) : undefined;
  // With the same text, the element is kept, and so is what its reader has done.
  const kept = before?.text === text ? before?.element : undefined;
  if (!kept) before?.element.remove();
  before?.showBlock();
  standIns.delete(code);
  if (text === undefined) return;

  const element = kept ?? elementFor(code, text, likelyTool(text));
  const parts = partsOf(code);
  const [box] = parts;
  if (box.nextSibling !== element) box.after(element);
  standIns.set(code, { element, text, box, showBlock: hide(parts) });
}

/**
 * Only the reader knows a text's tool for sure. An element of another tool then makes way.
 * @param {HTMLElement} code
 * @param {string} text
 * @param {string} tool
 */
function elementFor(code, text, tool) {
  const element = document.createElement(`popomino-${tool}`);
  element.addEventListener(OTHER_TOOL, (event) => {
    const other = elementFor(code, text, /** @type {CustomEvent<string>} */ (event).detail);
    Object.assign(standIns.get(code) ?? {}, { element: other });
    element.replaceWith(other);
  });
  element.toggleAttribute("data-fenced");
  element.appendChild(document.createElement("pre")).textContent = text;
  element.style.marginBlock = "1em";
  return element;
}

/**
 * @param {HTMLElement[]} parts
 * @returns {() => void} Shows them again.
 */
function hide(parts) {
  const displays = parts.map(({ style }) => style.display);
  for (const { style } of parts) style.setProperty("display", "none", "important");
  return () => parts.forEach(({ style }, index) => style.setProperty("display", displays[index]));
}
