// The playground's gallery of tilings: a page of thumbnails, a number to go to, and Random.

import { formatNumber } from "../../runtime/i18n.js";
import { Button, IconButton } from "../../ui/controls.js";
import { css } from "../../ui/dom.js";
import { FoldingCard, Input } from "../../ui/forms.js";
import { useLifetime } from "../../ui/hooks.js";
import { LEFT, RIGHT } from "../../ui/icons.js";
import { NoticeBox, useNotice } from "../../ui/notice.js";
import { Fragment, h, useState } from "../../ui/preact.js";
import { Bitmap } from "./bitmap.js";
import { shortNumber } from "./solutions.js";

/** @import { BoardProps, Session } from "./types.js" */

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

/** Nothing is worked out while it is closed. @param {BoardProps} props */
export function GalleryCard({ session, board }) {
  const { t, status, view, work: solver } = session;
  const [open, setOpen] = useState(false);
  const hasSeveral = view.hasTiling && view.goal !== "fit" && solver.total !== 1n;
  if (status.mode !== "solutions" || !hasSeveral) return null;
  /** @param {{ currentTarget: HTMLDetailsElement }} event */
  const onToggle = ({ currentTarget }) => setOpen(currentTarget.open);
  return h(
    FoldingCard,
    { title: t("allTilings"), summary: t("allTilingsSummary"), open, onToggle },
    open && h(Gallery, { session, board }),
  );
}

/** @param {BoardProps} props */
function Gallery({ session, board }) {
  const { t, host, work: solver } = session;
  const { pager, count, total = 0n } = solver;
  host.adopt(styles);
  const isIdle = pager.indexing.state === "idle";
  useLifetime(() => isIdle && pager.browse(), [isIdle, count]);
  if (pager.indexing.state === "stopped") {
    return h(Button, { onClick: () => pager.browse() }, t("numberThem"));
  }
  if (!pager.catalog) {
    const waiting = count ? "numbering" : "countToBrowse";
    return h("p", { class: "quiet" }, t(pager.catalog === null ? "tooManyToBrowse" : waiting));
  }

  const first = ((pager.number ?? 0n) / PAGE) * PAGE;
  const numbers = Array.from({ length: Number(PAGE) }, (_, slot) => first + BigInt(slot));
  const thumbnails = numbers
    .filter((number) => number < total)
    .map((number, slot) => h(Thumbnail, { key: slot, session, board, number }));
  return h(
    Fragment,
    {},
    h(PageControls, { session, first, total }),
    h("div", { class: "thumbnails" }, thumbnails),
  );
}

/** @param {{ session: Session, first: bigint, total: bigint }} props */
function PageControls({ session, first, total }) {
  const { t } = session;
  const { pager } = session.work;
  /** @param {bigint} number */
  const leadingTo = (number) => ({
    isAvailable: number >= 0n && number < total,
    onClick: () => pager.goTo(number),
  });
  return h(
    "div",
    { class: "row toolbar" },
    h(IconButton, { icon: LEFT, label: t("previousPage"), ...leadingTo(first - PAGE) }),
    h(IconButton, { icon: RIGHT, label: t("nextPage"), ...leadingTo(first + PAGE) }),
    h(NumberField, { session, total }),
    h(Button, { onClick: () => pager.goTo(randomBelow(total)) }, t("random")),
  );
}

/**
 * It is a text field, since a number field would round a long number.
 * @param {{ session: Session, total: bigint }} props
 */
function NumberField({ session: { t, host, work: solver }, total }) {
  const { number = 0n } = solver.pager;
  const notice = useNotice();
  useLifetime(() => notice.clear(), [number]);
  /** @param {HTMLInputElement} input */
  const onCommit = ({ value }) => {
    // Full-width digits and thousands separators are taken too.
    const digits = value.normalize("NFKC").replace(/[\s,]/g, "");
    const wanted = /^\d+$/.test(digits) ? BigInt(digits) : 0n;
    const exists = wanted >= 1n && wanted <= total;
    notice.showNotes(exists ? [] : [t("noSuchNumber", { total: formatNumber(total) })]);
    if (exists) solver.pager.goTo(wanted - 1n);
  };
  const look = { class: "go-to", "aria-label": t("goTo"), title: t("goTo") };
  return h(
    Fragment,
    {},
    h(Input, { ...look, inputMode: "numeric", value: String(number + 1n), onCommit }),
    h(NoticeBox, { notice, language: host.language, class: "floating" }),
  );
}

/** @param {BoardProps & { number: bigint }} props */
function Thumbnail({ session: { t, editor, view, work: solver }, board, number }) {
  const { pager } = solver;
  const code = pager.catalog?.codeAt(number) ?? "";
  const side = Math.ceil((THUMBNAIL * devicePixelRatio) / Math.max(...view.extent));
  const [width, height] = view.extent.map((cells) => Math.ceil(cells * side));
  /** @param {CanvasRenderingContext2D} context */
  const paint = (context) => editor.drawTiling(context, code, width, height);
  const onClick = () => {
    pager.goTo(number);
    // On a phone the board is above the gallery.
    board.ref.current?.scrollIntoView({ block: "nearest" });
  };
  const label = t("tilingNumber", { number: number + 1n });
  return h(
    Button,
    { class: "thumbnail", "aria-label": label, "aria-current": number === pager.number, onClick },
    h(Bitmap, { width, height, paint, subject: code }),
    h("span", {}, shortNumber(number + 1n)),
  );
}

/** It draws 64 bits more than `bound` has, so that no number is favoured. @param {bigint} bound */
function randomBelow(bound) {
  const words = new BigUint64Array(Math.ceil(bound.toString(2).length / 64) + 1);
  return crypto.getRandomValues(words).reduce((sum, word) => (sum << 64n) | word) % bound;
}
