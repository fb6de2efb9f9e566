// One link of the saved list.

import { languageTag } from "../../runtime/i18n.js";
import { IconButton } from "../../ui/controls.js";
import { useLifetime } from "../../ui/hooks.js";
import { TRASH } from "../../ui/icons.js";
import { h, useRef, useState } from "../../ui/preact.js";
import { Card } from "../gallery.js";
import { NameForm } from "./name-form.js";

/**
 * @typedef {object} ItemProps
 * @property {import("../page.js").Page} page
 * @property {import("./store.js").Item} item
 * @property {(code: string) => unknown} onOpen
 */

const PENCIL = "M5 19l1-4L16.5 4.5l3 3L9 18zM14.5 6.5l3 3";

/** @param {ItemProps} props */
export function DatedCard({ page, item: { name, code, savedAt }, onOpen }) {
  const details = new Date(savedAt).toLocaleString(languageTag(page.language), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return h(Card, { page, code, title: name, details, onClick: () => onOpen(code) });
}

/**
 * @param {ItemProps & { isRestored: boolean, onRename: (name: string) => void, onDelete: () => void }} props
 */
export function SavedEntry({ isRestored, onRename, onDelete, ...props }) {
  const { t } = props.page;
  const { name } = props.item;
  const [renaming, setRenaming] = useState(/** @type {"on" | "over" | undefined} */ (undefined));
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLifetime(() => {
    if (isRestored || renaming === "over") ref.current?.querySelector("button")?.focus();
  }, [renaming]);

  if (renaming === "on") {
    const stop = () => setRenaming("over");
    /** @param {string} newName */
    const onName = (newName) => {
      onRename(newName);
      stop();
    };
    return h(NameForm, { label: t("newName"), name, action: t("done"), onName, onCancel: stop });
  }
  return h(
    "div",
    { class: "saved-entry", ref },
    h(DatedCard, props),
    h(IconButton, { icon: PENCIL, label: t("rename", { name }), onClick: () => setRenaming("on") }),
    h(IconButton, { icon: TRASH, label: t("delete", { name }), onClick: onDelete }),
  );
}
