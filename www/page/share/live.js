// The three forms in which a reader gets the real thing: a link, an iframe and a script.

import { Button } from "../../ui/controls.js";
import { CopyButton } from "../../ui/export.js";
import { useLoaded } from "../../ui/hooks.js";
import { Alert, NoticeBox, useNotice } from "../../ui/notice.js";
import { h } from "../../ui/preact.js";
import { measure } from "./measure.js";
import { Columns, Hint, Output } from "./parts.js";
import * as snippets from "./snippets.js";

/** @import { FormProps } from "./parts.js" */

/** Chat programs refuse a message of about this length. */
const LONG_LINK = 2000;

/** @param {FormProps} form */
export function LinkForm(form) {
  const { page, subject } = form;
  const { t, language } = page;
  const notice = useNotice();
  const url = snippets.link(subject);
  const send = () => {
    notice.clear();
    const message = { title: snippets.title(subject), url };
    navigator.share(message).catch((error) => notice.showError(error));
  };
  const sheet = "share" in navigator && h(Button, { onClick: send }, t("shareSheet"));
  return h(
    Columns,
    { form },
    h(Output, { page, label: t("link"), action: t("copyLink"), text: url }, sheet),
    url.length > LONG_LINK
      ? h("p", { class: "warning" }, t("longLink", { length: url.length, limit: LONG_LINK }))
      : h(Hint, {}, t("linkHint")),
    h(NoticeBox, { notice, language }),
  );
}

/** @param {FormProps} form */
export function IframeForm(form) {
  const { page, subject } = form;
  const { t, language } = page;
  const { value: size, ...failure } = useLoaded(
    (signal) => measure(page, subject, signal),
    [subject],
  );
  const text = size && snippets.iframe(subject, size.heights);
  const scrolls = size && size.triedOut > size.heights.tallest;
  return h(
    Columns,
    { form },
    h(Output, { page, label: "HTML", action: t("copyHtml"), rows: 7, text }),
    h(Hint, {}, t("iframeHint")),
    scrolls && h(Hint, {}, t("frameScrolls", { height: String(size.triedOut) })),
    h(PolicyAdvice, { t, policy: snippets.POLICIES.iframe }),
    h(Alert, { language, ...failure }),
  );
}

/** @param {FormProps} form */
export function ScriptForm(form) {
  const { page, subject, formats } = form;
  const { t, language } = page;
  const { value: source = "", error } = useLoaded(
    () => formats.writeSource(subject.code),
    [subject],
  );
  const text = source && snippets.script(subject, source);
  const fence = { place: page, getText: () => snippets.fence(source), disabled: !source };
  const copyFence = h(CopyButton, fence, t("copyFence"));
  return h(
    Columns,
    { form },
    h(Output, { page, label: "HTML", action: t("copyHtml"), rows: 7, text }, copyFence),
    subject.theme !== "auto" && h(Hint, {}, t("fenceHasNoTheme")),
    h(Hint, {}, t("scriptHint")),
    h(PolicyAdvice, { t, policy: snippets.POLICIES.script }),
    h(Alert, { language, error }),
  );
}

/** @param {{ t: import("../page.js").Words, policy: string }} props */
function PolicyAdvice({ t, policy }) {
  return h(
    "details",
    { class: "policy" },
    h("summary", {}, t("hasPolicy")),
    h(Hint, {}, t("addToPolicy")),
    h("pre", {}, policy),
  );
}
