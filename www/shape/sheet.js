// The pages of the black and white sheet, as PNG or on paper.

import { openDialog } from "../lib/dialog.js";
import { adopt, css, h } from "../lib/dom.js";
import { download } from "../lib/export.js";
import { field } from "../lib/forms.js";
import { Notice } from "../lib/notice.js";
import { blobOf, fileStem, refuse } from "./files.js";
import { title } from "./words.js";

/** @import { Session } from "./session.js" */

/** 288 dots to the inch. */
const PNG_SCALE = 3;
const MOST_PRINTED_PAGES = 60;

const printStyles = css`
  .printed-sheet {
    display: none;
  }
  @media print {
    body:has(> .printed-sheet) > :not(.printed-sheet) {
      display: none;
    }
    .printed-sheet {
      display: block;
      page: sheet;
    }
    .printed-sheet img {
      display: block;
      max-width: 100%;
      margin: 0 auto;
      break-inside: avoid;
    }
  }
  @page sheet {
    size: portrait;
    margin: 9mm;
  }
`;

/**
 * A PNG is one page, so of a longer sheet this asks which.
 * @param {Session} session
 */
export async function savePng(session) {
  const { host, t } = session;
  const pages = session.indexer.index.pages(session.editor);
  if (pages === 1) return savePage(session, 0, `${fileStem(session)}.png`);
  const notice = new Notice(host);
  const input = h("input", { type: "number", min: 1, max: pages, value: 1, required: true });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const page = input.valueAsNumber;
    const name = `${fileStem(session)}-page-${page}.png`;
    savePage(session, page - 1, name).catch((error) => notice.showError(error));
  };
  const submit = h("button", { class: "primary" }, t("download"));
  const form = h(
    "form",
    { class: "go-to", onsubmit },
    field(t("whichPage", { pages }), input),
    submit,
  );
  openDialog(host, t("savePng"), form, notice.element);
  input.select();
}

/** @param {Session} session */
export async function printSheet(session) {
  const pages = session.indexer.index.pages(session.editor);
  if (pages > MOST_PRINTED_PAGES) {
    return refuse(session, "svg", session.t("tooManyPages", { pages, limit: MOST_PRINTED_PAGES }));
  }
  const images = await Promise.all(Array.from({ length: pages }, (_, page) => load(session, page)));
  const sheet = h("div", { class: "printed-sheet" }, ...images);
  adopt(document, printStyles);
  document.querySelector(".printed-sheet")?.remove();
  document.body.append(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}

/**
 * @param {Session} session
 * @param {number} page
 * @param {string} name
 */
async function savePage(session, page, name) {
  const failed = new Error(session.t("pngFailed"));
  const image = await load(session, page);
  const canvas = h("canvas", { width: image.width * PNG_SCALE, height: image.height * PNG_SCALE });
  const context = canvas.getContext("2d");
  if (!context) throw failed;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  // Safari holds on to a canvas's memory until it is shrunk.
  canvas.width = canvas.height = 0;
  if (!png) throw failed;
  download(name, png);
}

/**
 * @param {Session} session
 * @param {number} page Counted from 0.
 */
async function load(session, page) {
  const svg = session.indexer.index.page(session.editor, title(session), page);
  const src = URL.createObjectURL(blobOf([svg], "image/svg+xml"));
  const image = h("img", { src, alt: title(session) });
  await image.decode().finally(() => URL.revokeObjectURL(src));
  return image;
}
