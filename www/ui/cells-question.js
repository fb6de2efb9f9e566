// Asks which sign of a region marks the cells to fill, as many people write walls as `#`.

import { Button } from "./controls.js";
import { adopt, css } from "./dom.js";
import { useLoaded } from "./hooks.js";
import { Thumbnail } from "./picture/thumbnail.js";
import { h } from "./preact.js";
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
 * @typedef {object} Asking
 * @property {{ root: HTMLElement, language: Language }} place
 * @property {(sign: string) => Promise<string>} read Gives the CODE in which `sign` is the cell.
 * @property {(sign: string) => unknown} choose
 */

/**
 * A button with the picture of each reading that leaves something to fill. The question itself is
 * the common word `whichCells`.
 * @param {Asking & { signs: Signs }} props Other `signs`, if only a copy, have the text read again.
 */
export function CellsQuestion({ place, signs, read, choose }) {
  adopt(/** @type {Document | ShadowRoot} */ (place.root.getRootNode()), styles);
  const choices = [signs.gap, signs.cell];
  const readBoth = () => Promise.all(choices.map((sign) => read(sign).catch(() => "")));
  const { value: codes = [] } = useLoaded(readBoth, [signs]);
  /** @type {(code: string, index: number) => import("./preact.js").Children} */
  const offer = (code, index) => {
    const sign = choices[index];
    const label = commonWords(place.language)("fillEach", { sign });
    return code && h(Button, { onClick: () => choose(sign) }, h(Thumbnail, { code, place }), label);
  };
  return h("div", { class: "row readings" }, codes.map(offer));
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
