// A picture has arrived: its fields are shown with what was read in them, to be mended and opened.

import { mayPass } from "../../runtime/errors.js";
import { catalog as pieceNames } from "../../tools/chain/strings/index.js";
import { Button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { adopt } from "../../ui/dom.js";
import { useFollow } from "../../ui/hooks.js";
import { Alert } from "../../ui/notice.js";
import { Fragment, h } from "../../ui/preact.js";
import { loadWords } from "../../ui/strings.js";
import { read } from "../open/read.js";
import { keepDraft } from "../saved/drafts.js";
import { Board, Palette } from "./board.js";
import { Overview } from "./overview.js";
import { Scanning } from "./scanning.js";
import { catalog } from "./strings/index.js";
import { styles } from "./styles.js";

/** @import { Page } from "../page.js" */
/** @import { Field } from "./scanning.js" */
/** @typedef {import("../../runtime/i18n.js").Translate<import("../../ui/strings.js").KeyOf<typeof catalog | typeof pieceNames>>} Words */

/**
 * A second picture takes the place of the first.
 * @param {Page} page
 * @param {Blob} file
 */
export async function show(page, file) {
  const t = await loadWords(page.language, pieceNames, catalog);
  adopt(document, styles);
  openDialog(page, { title: t("title"), class: "scan", holdsWork: true }, ({ signal }) => {
    const scanning = new Scanning();
    const search = () => scanning.search(file, signal);
    search();
    return h(Scan, { page, scanning, t, search });
  });
}

/** @param {{ page: Page, scanning: Scanning, t: Words, search: () => unknown }} props */
function Scan({ page, scanning, t, search }) {
  useFollow(scanning);
  const { isBusy, fields, error } = scanning;
  const source = scanning.picture?.canvas;
  const retry = mayPass(error) && fields.length === 0 ? search : undefined;
  const hint = isBusy ? t("searching") : source && t(fields.length > 0 ? "found" : "notFound");
  const boards = fields.map((field, index) => {
    const onOpen = () => open(page, field, t).catch((error) => scanning.update({ error }));
    return source && h(Board, { scanning, field, source, number: index + 1, t, onOpen });
  });
  const needsFrame = source && !isBusy && fields.length === 0;
  return h(
    Fragment,
    {},
    h(
      "div",
      { class: "scan-picture stack" },
      source && h(Overview, { scanning, source, t }),
      h(Alert, { language: page.language, error, retry }),
      h("p", { role: "status" }, hint),
      needsFrame &&
        h(Button, { onClick: (event) => placeFrame(scanning, source, event) }, t("place")),
      h("p", { class: "quiet" }, t("private")),
    ),
    source &&
      h("div", { class: "scan-boards" }, fields.length > 0 && h(Palette, { scanning, t }), boards),
  );
}

/**
 * For those who cannot drag: a frame in the middle, which the arrow keys then move.
 * @param {Scanning} scanning
 * @param {OffscreenCanvas} source
 * @param {{ currentTarget: HTMLElement }} event
 */
function placeFrame(scanning, { width, height }, { currentTarget }) {
  const dialog = currentTarget.closest("dialog");
  const side = 0.7 * Math.min(width, height / 2);
  scanning.frame(0, [(width - side) / 2, height / 2 - side, side, 2 * side]);
  requestAnimationFrame(() => {
    /** @type {HTMLElement | null | undefined} */ (dialog?.querySelector(".scan-frame"))?.focus();
  });
}

/**
 * @param {Page} page
 * @param {Field} field
 * @param {Words} t
 */
async function open(page, field, t) {
  // It is a game of its own, and does not go onto the rules and the queue in view.
  const { choices } = await read(page, field.text, { tool: "chain", onto: undefined });
  // Unlike a link, it is nowhere else, and may hold the person's mends.
  keepDraft(t("fromPicture"), choices[0].code);
  await page.open(choices[0].code);
  // The picture may have come through Open, or over another dialog.
  for (const dialog of page.root.querySelectorAll("dialog")) dialog.close();
}
