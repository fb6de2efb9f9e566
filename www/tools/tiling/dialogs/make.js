// Make puzzles…: how many, and how hard.

import { Button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { Field, Select } from "../../../ui/forms.js";
import { h, useState } from "../../../ui/preact.js";
import { WorkBar } from "../../../ui/work-bar.js";
import { useWork } from "../../../ui/work.js";
import { makeSet } from "../making.js";

/** @import { Session } from "../types.js" */

const LEVELS = ["1", "2", "3", "4", "5"].map((level) => /** @type {const} */ ([level, level]));
const MOST_PUZZLES = 100;

/** It opens as it was left. */
let lastChoices = { count: "12", first: "1", last: "5" };

/** @param {Session} session */
export function askForPuzzles(session) {
  const { t, host } = session;
  const look = { title: t("makeTitle"), class: "make-puzzles" };
  openDialog(host, look, ({ close }) => h(MakeForm, { session, close }));
}

/** @param {{ session: Session, close: () => void }} props */
function MakeForm({ session, close }) {
  const { t, host, view } = session;
  const work = useWork();
  const [{ count, first, last }, setChoices] = useState(lastChoices);
  /** @param {Partial<typeof lastChoices>} change */
  const choose = (change) => {
    work.reset();
    lastChoices = { ...lastChoices, ...change };
    setChoices(lastChoices);
  };
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    work.run(
      (job) => makeSet(session, Number(count), `${first}-${last}`, job),
      (open) => {
        close();
        open();
      },
    );
  };
  const number = h("input", {
    type: "number",
    min: 1,
    max: MOST_PUZZLES,
    required: true,
    autofocus: true,
    value: count,
    onInput: ({ currentTarget }) => choose({ count: currentTarget.value }),
  });
  // Either end of the range takes the other along.
  const from = h(Select, {
    options: LEVELS,
    value: first,
    onChoose: (first) => choose({ first, last: last < first ? first : last }),
  });
  const to = h(Select, {
    options: LEVELS,
    value: last,
    onChoose: (last) => choose({ last, first: last < first ? last : first }),
  });
  return h(
    "form",
    { class: "stack", onSubmit },
    h("p", { class: "quiet" }, t("makeHelp")),
    h(
      "div",
      { class: "three-fields" },
      h(Field, { label: t("howMany") }, number),
      h(Field, { label: t("fromLevel") }, from),
      h(Field, { label: t("toLevel") }, to),
    ),
    h(Button, { class: "primary", type: "submit" }, t("makeTitle")),
    h(WorkBar, { host, work, label: t("making") }),
    Boolean(work.error) && view.clues > 0 && h("p", { class: "quiet" }, t("cluesStay")),
  );
}
