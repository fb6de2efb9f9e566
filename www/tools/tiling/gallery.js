// The playground's gallery of tilings: a page of thumbnails, a number to go to, and Random.

import { formatNumber } from "../../runtime/i18n.js";
import { button, iconButton, setAvailable } from "../../ui/controls.js";
import { css, h, setIfDifferent, setText } from "../../ui/dom.js";
import { LEFT, RIGHT } from "../../ui/icons.js";
import { shortNumber, showNumber } from "./numbers.js";

/** @import { Session } from "./types.js" */

const PAGE = 12n;
/** The longer side of a thumbnail, in CSS pixels. */
const THUMBNAIL = 130;

const styles = css`
  .thumbnails {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }
  .thumbnail {
    display: grid;
    justify-items: center;
    gap: 2px;
    height: auto;
    min-width: 0;
    padding: 4px;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
  .thumbnail[aria-current="true"] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .thumbnail canvas {
    width: 100%;
    max-height: 96px;
    object-fit: contain;
  }
  .go-to {
    flex: 1;
    width: 70px;
  }
`;

/**
 * @param {Session} session
 * @param {import("./board.js").Board} board
 * @param {HTMLDetailsElement} card Nothing is worked out while it is closed.
 */
export function gallery(session, board, card) {
  const { t, host, work: solver } = session;
  host.adopt(styles);
  const note = h("p", { class: "quiet" });
  const retry = button(t("numberThem"), () => solver.pager.browse());
  const pages = h("div", { class: "stack" }, controls(session), thumbnails(session, board, card));
  session.watch(() => {
    const { catalog, indexing } = solver.pager;
    const isWanted = card.open && session.status.mode === "solutions";
    if (isWanted && indexing.state === "idle") solver.pager.browse();
    pages.hidden = !catalog;
    retry.hidden = indexing.state !== "stopped";
    note.hidden = Boolean(catalog) || !retry.hidden;
    const waiting = solver.count ? "numbering" : "countToBrowse";
    setText(note, t(catalog === null ? "tooManyToBrowse" : waiting));
  });
  return [note, retry, pages];
}

/** @param {Session} session */
function firstOnPage({ work: solver }) {
  return ((solver.pager.number ?? 0n) / PAGE) * PAGE;
}

/** @param {Session} session */
function controls(session) {
  const { t, work: solver } = session;
  /** @param {bigint} by */
  const turn = (by) => solver.pager.goTo(firstOnPage(session) + by);
  const back = iconButton(LEFT, t("previousPage"), () => turn(-PAGE));
  const on = iconButton(RIGHT, t("nextPage"), () => turn(PAGE));
  const random = button(t("random"), () => solver.pager.goTo(randomBelow(solver.total ?? 1n)));
  session.watch(() => {
    setAvailable(back, firstOnPage(session) > 0n);
    setAvailable(on, firstOnPage(session) + PAGE < (solver.total ?? 0n));
  });
  return h("div", { class: "toolbar" }, back, on, numberField(session), random);
}

/** It is a text field, since a number field would round a long number. @param {Session} session */
function numberField(session) {
  const { t, work: solver } = session;
  const naming = { "aria-label": t("goTo"), title: t("goTo") };
  const field = h("input", { type: "text", inputmode: "numeric", class: "go-to", ...naming });
  const shown = () => String((solver.pager.number ?? 0n) + 1n);
  field.addEventListener("input", () => field.setCustomValidity(""));
  field.addEventListener("change", () => {
    // Full-width digits and thousands separators are taken too.
    const digits = field.value.normalize("NFKC").replace(/[\s,]/g, "");
    const wanted = /^\d+$/.test(digits) ? BigInt(digits) : 0n;
    const total = solver.total ?? 0n;
    if (wanted >= 1n && wanted <= total) return solver.pager.goTo(wanted - 1n);
    field.setCustomValidity(t("noSuchNumber", { total: formatNumber(total) }));
    field.reportValidity();
  });
  session.watchValue(shown, (number) => {
    field.setCustomValidity("");
    showNumber(field, number);
  });
  return field;
}

/**
 * @param {Session} session
 * @param {import("./board.js").Board} board
 * @param {HTMLDetailsElement} card
 */
function thumbnails(session, board, card) {
  const { t, work: solver } = session;
  const slots = Array.from({ length: Number(PAGE) }, (_, index) => {
    const offset = BigInt(index);
    const canvas = h("canvas");
    const label = h("span");
    const element = button("", () => {
      solver.pager.goTo(firstOnPage(session) + offset);
      // On a phone the board is above the gallery.
      board.element.scrollIntoView({ block: "nearest" });
    });
    element.classList.add("thumbnail");
    element.append(canvas, label);
    return { element, canvas, label, offset, code: "" };
  });
  session.watch(() => {
    if (!card.open) return;
    for (const slot of slots) {
      const number = firstOnPage(session) + slot.offset;
      const code = solver.pager.catalog?.codeAt(number) ?? "";
      slot.element.hidden = !code;
      setIfDifferent(slot.element, "aria-current", number === solver.pager.number);
      slot.element.ariaLabel = t("tilingNumber", { number: number + 1n });
      setText(slot.label, shortNumber(number + 1n));
      if (code && code !== slot.code) draw(session, slot.canvas, code);
      slot.code = code;
    }
  });
  return h("div", { class: "thumbnails" }, ...slots.map(({ element }) => element));
}

/**
 * @param {Session} session
 * @param {HTMLCanvasElement} canvas
 * @param {string} code
 */
function draw({ editor, view }, canvas, code) {
  const [across, down] = view.extent;
  const side = Math.ceil((THUMBNAIL * devicePixelRatio) / Math.max(across, down));
  [canvas.width, canvas.height] = [Math.ceil(across * side), Math.ceil(down * side)];
  const context = canvas.getContext("2d");
  if (context) editor.drawTiling(context, code, canvas.width, canvas.height);
}

/** It draws 64 bits more than `bound` has, so that no number is favoured. @param {bigint} bound */
function randomBelow(bound) {
  const words = new BigUint64Array(Math.ceil(bound.toString(2).length / 64) + 1);
  return crypto.getRandomValues(words).reduce((sum, word) => (sum << 64n) | word) % bound;
}
