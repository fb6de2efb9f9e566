// The form for hosts that strip frames and scripts: a picture, and Markdown that links it.

import { Button } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { Segmented } from "../../ui/forms.js";
import { useLoaded } from "../../ui/hooks.js";
import { Alert, Notice, NoticeBox } from "../../ui/notice.js";
import { pictureFile } from "../../ui/picture/file.js";
import { Fragment, h, useMemo, useState } from "../../ui/preact.js";
import { Columns, Hint, Output } from "./parts.js";
import { markdown } from "./snippets.js";

/** @import { Format } from "../../ui/picture/file.js" */
/** @import { Page } from "../page.js" */

/** A link ends in its check, so these few characters tell the pictures of one post apart. */
const NAME_CHARACTERS = 5;
const TYPES = { png: "image/png", gif: "image/gif", svg: "image/svg+xml" };

/** @param {import("./parts.js").FormProps} form */
export function PictureForm(form) {
  const { page, subject } = form;
  const { t, language } = page;
  const [format, setFormat] = useState(/** @type {Format} */ (subject.isAnimated ? "gif" : "png"));
  const [progress, setProgress] = useState(0);
  const [canMove, setCanMove] = useState(true);
  /** @param {AbortSignal} signal */
  const load = async (signal) => {
    setProgress(0);
    const drawn = await drawPicture(page, subject, format, { signal, onProgress: setProgress });
    setCanMove(drawn.isAnimated);
    return drawn;
  };
  const { value: picture, error, retry } = useLoaded(load, [subject, format]);

  /** @type {[Format, string][]} */
  const formats = [
    ["png", "PNG"],
    ["gif", t("gif")],
    ["svg", "SVG"],
  ];
  const options = formats.filter(([name]) => name !== "gif" || canMove);
  const waiting = !error && h("progress", { "aria-label": t("drawing"), value: progress });
  const preview = h("div", { class: "picture" }, picture ? h(Picture, picture) : waiting);
  const text = picture && markdown(subject, picture.file.name, picture.description);
  return h(
    Columns,
    { form, preview },
    h(Segmented, { label: t("format"), options, value: format, onChoose: setFormat }),
    h(FileActions, { page, format, file: picture?.file }),
    h(Output, { page, label: "Markdown", action: t("copyMarkdown"), isMain: false, text }),
    h(Hint, {}, t("pictureHint")),
    h(Alert, { language, error, retry }),
  );
}

/**
 * @param {Page} page
 * @param {import("./snippets.js").Subject} subject
 * @param {Format} format
 * @param {import("../../runtime/work.js").Job} job The picture's address ends with its signal.
 */
async function drawPicture({ language }, { code, theme, headline, pictureWords }, format, job) {
  // The picture's own words say more exactly what it shows, but only in English.
  const words = language === "en" ? {} : ((await pictureWords?.()) ?? { headline });
  const options = { ...words, ...job, language, dark: theme === "dark" };
  const { blob, description, isAnimated } = await pictureFile(code, format, options);
  const name = `popomino-${code.slice(-NAME_CHARACTERS)}.${format}`;
  const src = URL.createObjectURL(blob);
  job.signal.addEventListener("abort", () => URL.revokeObjectURL(src));
  return { file: new File([blob], name, { type: blob.type }), src, description, isAnimated };
}

/** @param {{ file: File, src: string, description: string }} props */
function Picture({ file, src, description }) {
  const size = `${file.name} · ${Math.ceil(file.size / 1000)} kB`;
  return h(Fragment, {}, h("img", { src, alt: description }), h(Hint, {}, size));
}

/**
 * The ways to take a file away, of those that this browser has.
 * @param {{ page: Page, format: Format, file?: File }} props No file while it is being drawn.
 */
function FileActions({ page: { t, language }, format, file }) {
  const notice = useMemo(() => new Notice(), [file]);
  /** @type {(label: string, use: (file: File) => Promise<unknown>, kind?: string) => import("../../ui/preact.js").VNode} */
  const action = (label, use, kind) => {
    const onClick = () => file && use(file).catch((error) => notice.showError(error));
    return h(Button, { class: kind, disabled: !file, onClick }, label);
  };
  /** @param {File} picture */
  const copy = async (picture) => {
    await navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]);
    notice.showNotes([t("pictureCopied")]);
  };
  // A stand-in keeps the button in its place while the picture is drawn.
  const files = [file ?? new File([], `picture.${format}`, { type: TYPES[format] })];
  const canCopy = format === "png" && "ClipboardItem" in globalThis && "clipboard" in navigator;
  const buttons = [
    action(t("download"), async (it) => download(it.name, it), "primary"),
    navigator.canShare?.({ files }) && action(t("shareSheet"), () => navigator.share({ files })),
    canCopy && action(t("copyPicture"), copy),
  ];
  const row = h("div", { class: "row file-actions" }, buttons);
  return h(Fragment, {}, row, h(NoticeBox, { notice, language }));
}
