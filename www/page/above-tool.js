// What the playground itself says, above the tool in view.

import { TOOLS } from "../tools/table.js";
import { Button, classes } from "../ui/controls.js";
import { useFollow } from "../ui/hooks.js";
import { Alert, NoticeBox } from "../ui/notice.js";
import { Fragment, h, useState } from "../ui/preact.js";
import { startAfresh } from "./arrival.js";
import { storage } from "../runtime/storage.js";

/** @import { Page } from "./page.js" */

/** @param {{ page: Page }} props */
export function AboveTool({ page }) {
  useFollow(page);
  const { language, toolName } = page;
  const { introduction, isWide } = TOOLS[toolName];
  const line = { class: classes("introduction quiet", isWide && "wide") };
  const sentence = !page.linkedTools.has(toolName) && introduction?.[language];
  return h(
    Fragment,
    {},
    page.resumedCode && h("p", line, h(Resumed, { page })),
    sentence && h("p", line, sentence),
    h(NoticeBox, { notice: page.ownNotice, language }),
    h(StorageWarning, { page }),
  );
}

/** After an edit it keeps its room, so that nothing moves under the pointer. @param {{ page: Page }} props */
function Resumed({ page }) {
  const isEdited = page.tool?.session.editor.code() !== page.resumedCode;
  const onClick = () => page.attempt(() => startAfresh(page));
  return h(
    "span",
    { class: classes("resumed", isEdited && "outdated") },
    page.t("resumed"),
    h(Button, { onClick }, page.t("startAfresh")),
  );
}

/** @param {{ page: Page }} props */
function StorageWarning({ page: { t, language } }) {
  useFollow(storage);
  const [isDismissed, setDismissed] = useState(false);
  const error = storage.isFull && !isDismissed && t("notKept");
  return h(Alert, {
    language,
    error,
    class: "floating not-kept",
    onClose: () => setDismissed(true),
  });
}
