// Has workers fill in what an index lacks: its tallies, and its verdicts on some facets.

import { runParts } from "../../runtime/jobs.js";

/** @import { ShapesIndex } from "../../wasm/shapes.js" */
/** @import { Facet } from "../../wasm/types.js" */

/**
 * How many parts are still to be tallied, or sorted by one of `facets`.
 * @param {ShapesIndex} index
 * @param {Facet[]} facets
 */
export function partsLeft(index, facets) {
  return facets.reduce((sum, facet) => sum + index.unsorted(facet).length, index.missing().length);
}

/**
 * No list is more than a few seconds' work, so this needs no allowance.
 * @param {ShapesIndex} index Each part is added as it comes, and so outlasts a stop.
 * @param {number} n
 * @param {Facet[]} facets
 * @param {{ signal?: AbortSignal, onPart: () => void }} options
 */
export async function fillIndex(index, n, facets, { signal, onPart }) {
  const tallies = Array.from(index.missing(), (part) => ({ n, part }));
  const sortings = facets
    .flatMap((facet) => Array.from(index.unsorted(facet), (part) => ({ n, part, facet })))
    .toSorted((one, other) => one.part - other.part);
  await runParts("shapes", "TakeCensus", tallies, {
    signal,
    onPart(counts, which) {
      index.add(tallies[which].part, counts);
      onPart();
    },
  });
  await runParts("survey", "SortShapes", sortings, {
    signal,
    onPart(verdicts, which) {
      index.addVerdicts(sortings[which].part, sortings[which].facet, verdicts);
      onPart();
    },
  });
}
