// Our own pages hold elements too: the playground one for each tool, and a lesson one for each page.

/**
 * @typedef {object} Owner
 * @property {() => void} changed Hears of each mount, and of each new view.
 * @property {(code: string) => unknown} [navigate] Takes links to other documents. With it, the
 *   element has the playground's layout. Without it, the element is a page that is being read.
 * @property {import("./tool.js").Host["history"]} [history] For a page that is being written.
 */

/** @type {WeakMap<Element, Owner>} */
const owners = new WeakMap();

/**
 * Call it before the element is connected. Its widget need not be there yet.
 * @param {Element} element
 * @param {Owner} owner
 */
export function setOwner(element, owner) {
  owners.set(element, owner);
}

/** An element in somebody's post has none. @param {Element} element */
export function ownerOf(element) {
  return owners.get(element);
}
