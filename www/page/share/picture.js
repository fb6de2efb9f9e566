// The form for hosts that strip frames and scripts: a picture, and Markdown that links it.

import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { download } from "../../ui/export.js";
import { segmented } from "../../ui/forms.js";
import { pictureFile } from "../../ui/picture/file.js";
import { hint, output } from "./output.js";
import { markdown } from "./snippets.js";

/** @import { Format } from "../../ui/picture/file.js" */

/** A link ends in its check, so these few characters tell the pictures of one post apart. */
const NAME_CHARACTERS = 5;

/** @type {import("./dialog.js").BuildForm} */
export function pictureForm(page, notice, refresh) {
  const { t } = page;
  /** @type {Format | undefined} */
  let format;
  /** @type {[Format, string][]} */
  const choices = [
    ["png", "PNG"],
    ["gif", t("gif")],
    ["svg", "SVG"],
  ];
  const formats = segmented(t("format"), choices, (chosen) => {
    format = chosen;
    refresh();
  });
  const actions = fileActions(page, notice);
  const options = { label: "Markdown", action: t("copyMarkdown"), rows: 3, isMain: false };
  const result = output(page, options);
  const preview = h("div", { class: "picture" });
  return {
    controls: [formats.element, actions.element, result.element, hint(t("pictureHint"))],
    preview,
    hasTheme: true,
    async update(subject, signal) {
      const progress = h("progress", { "aria-label": t("drawing"), value: 0 });
      format ??= subject.isAnimated ? "gif" : "png";
      formats.show(format);
      actions.offer(undefined);
      result.show("");
      fill(preview, progress);
      // The picture's own words say more exactly what it shows, but only in English.
      const { headline, pictureWords } = subject;
      const words = page.language === "en" ? {} : ((await pictureWords?.()) ?? { headline });
      const { blob, description, isAnimated } = await pictureFile(subject.code, format, {
        ...words,
        dark: subject.theme === "dark",
        signal,
        onProgress: (share) => (progress.value = share),
      });
      const name = `popomino-${subject.code.slice(-NAME_CHARACTERS)}.${format}`;
      const src = URL.createObjectURL(blob);
      signal.addEventListener("abort", () => URL.revokeObjectURL(src));
      formats.element.querySelector("[value=gif]")?.toggleAttribute("hidden", !isAnimated);
      actions.offer(new File([blob], name, { type: blob.type }));
      result.show(markdown(subject, name, description));
      const size = `${name} · ${Math.ceil(blob.size / 1000)} kB`;
      fill(preview, h("img", { src, alt: description }), hint(size));
    },
  };
}

/**
 * The ways to take a file away, of those that this browser has.
 * @param {import("../page.js").Page} page
 * @param {import("../../ui/notice.js").Notice} notice
 */
function fileActions(page, notice) {
  const { t } = page;
  /** @type {File[]} */
  let files = [];
  /** @param {unknown} error */
  const showError = (error) => notice.showError(error);
  const toClipboard = async () => {
    await navigator.clipboard.write([new ClipboardItem({ [files[0].type]: files[0] })]);
    notice.showNotes([t("pictureCopied")]);
  };
  const save = button(t("download"), () => download(files[0].name, files[0]), { class: "primary" });
  const copy = button(t("copyPicture"), () => toClipboard().catch(showError), { hidden: true });
  const send = button(t("shareSheet"), () => navigator.share({ files }).catch(showError));
  send.hidden = true;
  return {
    element: h("div", { class: "row file-actions" }, save, send, copy),
    /** @param {File | undefined} file None while it is being drawn. */
    offer(file) {
      files = file ? [file] : [];
      for (const each of [save, copy, send]) each.disabled = !file;
      if (!file) return;
      copy.hidden = file.type !== "image/png" || !globalThis.ClipboardItem || !navigator.clipboard;
      send.hidden = !navigator.canShare?.({ files });
    },
  };
}
