// One box for text or any link. A paste or a drop comes here too, if it needs a word or a choice.

import { latestOnly } from "../../runtime/latest.js";
import { Button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { Field, Segmented } from "../../ui/forms.js";
import { useFollow, useLifetime } from "../../ui/hooks.js";
import { Alert } from "../../ui/notice.js";
import { Fragment, h, useRef } from "../../ui/preact.js";
import { FileButton } from "../file-button.js";
import { loadGuides } from "../guides.js";
import { arrivalOf, isPicture, scanPicture } from "./anywhere.js";
import { Opening } from "./opening.js";
import { Questions } from "./questions.js";
import { openAtOnce } from "./read.js";

/** @import { Page } from "../page.js" */
/** @import { Arrival } from "./anywhere.js" */
/** @import { OpenProps } from "./questions.js" */
/** @typedef {import("../../runtime/guide.js").Grid & { tool: Opening["tool"] }} Grid */

/** A box takes seconds to lay out text much longer than this. */
const LONGEST_SHOWN = 100_000;

const nextArrival = latestOnly();

/**
 * @param {Page} page
 * @param {Arrival} [arrival]
 */
export async function show(page, arrival) {
  const guides = await loadGuides(page);
  const grids = guides.flatMap(({ name, grid }) => (grid ? { ...grid, tool: name } : []));
  const { tool } = grids.find((grid) => grid.tool === page.toolName) ?? grids[0];
  // What was said of an earlier text would pass for a word on this one.
  page.notice.clear();
  openDialog(page, { title: page.t("openTitle") }, (dialog) => {
    const opening = new Opening(page, dialog, tool);
    if (arrival) opening.take(arrival);
    return h(Open, { page, opening, grids });
  });
}

/**
 * Opens what was pasted or dropped on the page. The dialog appears only to refuse or to ask.
 * @param {Page} page
 * @param {Arrival} arrival
 */
export async function receive(page, arrival) {
  const signal = nextArrival();
  // The dialog reads it again, and shows any error beside the text.
  const isOpen = await openAtOnce(page, arrival, signal).catch(() => false);
  if (!isOpen && !signal.aborted) await show(page, arrival);
}

/** @param {OpenProps & { grids: Grid[] }} props */
function Open({ page, opening, grids }) {
  useFollow(opening);
  const { t, language } = page;
  const { error, contents } = opening.obstacle;
  const sample = grids.find(({ tool }) => tool === opening.tool)?.sample;
  const toolPicker = h(Segmented, {
    label: t("textIs"),
    options: grids.map(({ tool, name }) => /** @type {const} */ ([tool, name])),
    value: opening.tool,
    onChoose: (tool) => opening.readAs(tool),
  });
  /** @param {File[]} files */
  const onPick = (files) => {
    const picture = files.find(isPicture);
    if (picture) scanPicture(page, picture);
    else opening.take({ text: "", files });
  };
  const actions = [
    h(Button, { class: "primary", onClick: () => opening.submit() }, t("openIt")),
    h(FileButton, { label: t("chooseFile"), onPick }),
  ];
  return h(
    Fragment,
    {},
    h(Field, { label: t("box") }, h(TextBox, { opening, sample })),
    h("div", { class: "row" }, h("span", { class: "quiet" }, t("textIs")), toolPicker),
    h("div", { class: "row" }, actions),
    h(Questions, { page, opening }),
    h(Alert, { id: "open-notice", language, error, notes: contents?.notes }),
    h("p", { class: "quiet", style: { order: 1 } }, t("hint")),
  );
}

/** @param {{ opening: Opening, sample?: string }} props */
function TextBox({ opening, sample }) {
  const ref = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const { text, obstacle } = opening;
  useLifetime((signal) => ref.current && acceptArrivals(ref.current, opening, signal));
  useLifetime(() => ref.current && pointAtFault(ref.current, obstacle.error), [obstacle]);
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const isLink = !text.includes("\n") && /:\/\/|^\d\w+$/.test(text);
    if (!event.ctrlKey && !event.metaKey && !isLink) return;
    event.preventDefault();
    opening.submit();
  };
  // What was pasted into the box itself has been laid out already, and stays.
  const isShown = text.length <= LONGEST_SHOWN || text === ref.current?.value;
  return h("textarea", {
    ref,
    value: isShown ? text : "",
    placeholder: sample,
    rows: 8,
    // A link is shown whole, while the rows of a grid stay rows.
    wrap: text.trim().includes("\n") ? "off" : "soft",
    style: { wordBreak: "break-all" },
    autofocus: true,
    spellcheck: false,
    autocapitalize: "off",
    autoCorrect: "off",
    "aria-describedby": "open-notice",
    "aria-invalid": Boolean(obstacle.error) || undefined,
    onInput: ({ currentTarget }) => opening.edit(currentTarget.value),
    onKeyDown,
  });
}

/**
 * Takes files from anywhere in the dialog, and text from anywhere but the box, where it is an edit.
 * @param {HTMLTextAreaElement} box
 * @param {Opening} opening
 * @param {AbortSignal} signal
 */
function acceptArrivals(box, opening, signal) {
  /** @type {(event: Event, transfer: DataTransfer | null) => void} */
  const accept = (event, transfer) => {
    const arrival = arrivalOf(transfer);
    if (!arrival || (event.target === box && arrival.files.length === 0)) return;
    event.preventDefault();
    opening.take(arrival);
  };
  const dialog = box.closest("dialog");
  dialog?.addEventListener("paste", (event) => accept(event, event.clipboardData), { signal });
  dialog?.addEventListener("drop", (event) => accept(event, event.dataTransfer), { signal });
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {unknown} error
 */
function pointAtFault(box, error) {
  if (!error) return;
  box.focus();
  const { line, key_line: keyLine } = Object(error).facts ?? {};
  const number = line ?? keyLine;
  const lines = box.value.split("\n");
  if (!number || number > lines.length) return;
  const start = lines.slice(0, number - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.setSelectionRange(start, start + lines[number - 1].length);
  box.scrollTop = (box.scrollHeight * (number - 0.5)) / lines.length - box.clientHeight / 2;
}
