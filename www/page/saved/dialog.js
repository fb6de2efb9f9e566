// The list of saved links, of any tool.

import { record } from "../../tools/chain/practice/record.js";
import { Button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { adopt } from "../../ui/dom.js";
import { useFollow, useLifetime } from "../../ui/hooks.js";
import { NoticeBox } from "../../ui/notice.js";
import { Fragment, h, useRef } from "../../ui/preact.js";
import { FileButton } from "../file-button.js";
import { Gallery } from "../gallery.js";
import { DatedCard, SavedEntry } from "./entry.js";
import { exportFile } from "./file.js";
import { SavedList } from "./list.js";
import { NameForm } from "./name-form.js";
import { suggestedName } from "./name.js";
import { shortened } from "./store.js";
import { styles } from "./styles.js";

/** @import { Page } from "../page.js" */

/** @param {Page} page */
export function show(page) {
  adopt(document, styles);
  const name = shortened(suggestedName(page));
  openDialog(page, { title: page.t("savedTitle") }, ({ close, signal }) =>
    h(Saved, { page, list: new SavedList(page, signal), name, close }),
  );
}

/** @param {{ page: Page, list: SavedList, name: string, close: () => void }} props */
function Saved({ page, list, name, close }) {
  useFollow(list);
  const { t } = page;
  /** @param {unknown} error */
  const showError = (error) => list.notice.showError(error);
  /** @param {string} code */
  const onOpen = (code) => page.open(code).then(close, showError);
  const entries = list.saved.map((item) =>
    h(SavedEntry, {
      key: item.id,
      page,
      item,
      isRestored: item.id === list.restored?.id,
      onOpen,
      onRename: (newName) => list.rename(item, newName),
      onDelete: () => list.delete(item),
    }),
  );
  const drafts = list.drafts.map((item) => h(DatedCard, { key: item.code, page, item, onOpen }));
  const gallery = { page, class: "saved-list with-details" };
  const hasSaved = entries.length > 0;
  const hasRecord = Boolean(record.exported);
  const exporting = { isAvailable: hasSaved || hasRecord, onClick: () => exportFile(list.saved) };
  return h(
    Fragment,
    {},
    h(NameForm, { label: t("name"), name, action: t("save"), onName: (it) => list.save(it) }),
    hasSaved ? h(Gallery, { ...gallery, entries }) : h("p", {}, t("empty")),
    drafts.length > 0 && h(Gallery, { ...gallery, entries: drafts, heading: t("drafts") }),
    h(
      "div",
      { class: "row" },
      h(Button, exporting, t("export")),
      h(FileButton, { label: t("import"), onPick: ([file]) => list.import(file).catch(showError) }),
    ),
    h("p", { class: "quiet" }, t("where"), hasRecord && ` ${t("withRecord")}`),
    h(Status, { page, list }),
  );
}

/** @param {{ page: Page, list: SavedList }} props */
function Status({ page: { t, language }, list }) {
  const undo = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const count = list.deleted.length;
  // The button that was pressed has gone with its entry.
  useLifetime(() => list.restored || undo.current?.focus({ preventScroll: true }), [count]);
  return h(
    "div",
    { class: "saved-status" },
    h(NoticeBox, { notice: list.notice, language }),
    count > 0 && h(Button, { ref: undo, onClick: () => list.undoDelete() }, t("undoDelete")),
  );
}
