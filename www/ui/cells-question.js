// Asks which sign of a region marks the cells to fill, as many people write walls as `#`.

import { adopt, css, h } from "./dom.js";
import { thumbnail } from "./picture/thumbnail.js";
import { commonWords } from "./strings.js";

/** @import { Language } from "../runtime/i18n.js" */
/** @typedef {{ cell: string, gap: string }} Signs The facts of the reader's doubt. */

const styles = css`
  .readings button {
    flex: 1 1 120px;
    flex-direction: column;
    padding: 10px;
    border-color: var(--line);
  }
  .readings canvas {
    width: 100%;
    height: 120px;
  }
`;

/**
 * A button with the picture of each reading that leaves something to fill.
 * @param {{ root: HTMLElement, language: Language }} place
 * @param {Signs} signs
 * @param {object} reader
 * @param {(sign: string) => Promise<string>} reader.read Gives the CODE in which `sign` is the cell.
 * @param {(sign: string) => unknown} reader.choose
 */
export async function cellsQuestion(place, { cell, gap }, { read, choose }) {
  const { root, language } = place;
  adopt(/** @type {Document | ShadowRoot} */ (root.getRootNode()), styles);
  const offer = async (/** @type {string} */ sign) => {
    const code = await read(sign).catch(() => undefined);
    if (!code) return undefined;
    const picture = await thumbnail(code, place).catch(() => undefined);
    const label = commonWords(language)("fillEach", { sign });
    return h("button", { type: "button", onclick: () => choose(sign) }, picture, label);
  };
  const offers = await Promise.all([gap, cell].map(offer));
  return {
    question: commonWords(language)("whichCells"),
    element: h("div", { class: "row readings" }, ...offers),
  };
}

/**
 * What to offer beside `notes`, if one of them says which reading was taken.
 * @param {Language} language
 * @param {import("../wasm/types.js").Note[]} notes
 * @param {(sign: string) => unknown} choose
 * @returns {import("./notice.js").Offer | undefined}
 */
export function otherReading(language, notes, choose) {
  const doubt = notes.find(({ code }) => code === "text-cells-taken");
  if (!doubt) return undefined;
  const sign = String(doubt.facts.gap);
  return { label: commonWords(language)("fillEach", { sign }), run: () => choose(sign) };
}
