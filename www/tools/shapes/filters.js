// What narrows the list in view.

/** @param {import("../../wasm/types.js").ShapesView} view */
export function facetsInUse({ only, not }) {
  return [...only, ...not].toSorted();
}

/**
 * How many filters are in use.
 * @param {import("./types.js").Session} session
 */
export function filtersInUse({ view }) {
  const others = [view.symmetries.length > 0, view.holes, view.bounds].filter(Boolean);
  return others.length + facetsInUse(view).length;
}
