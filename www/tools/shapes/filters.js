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

/**
 * Such as "polyominoes-8-free", or "polyominoes-8-free-mirror-holes-some" with a filter.
 * @param {import("../../wasm/types.js").ShapesView} view
 */
export function listName({ n, kind, symmetries, holes, bounds, only, not }) {
  const filter = [...symmetries, holes && `holes-${holes}`, bounds && `box-${bounds}`];
  const facets = [...only, ...not.map((facet) => `not-${facet}`)];
  return ["polyominoes", n, kind, ...filter, ...facets].filter(Boolean).join("-");
}
