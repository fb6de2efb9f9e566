// The queue: typed, or dealt as Puyo Puyo eSports deals it.

import { Field, Input, Select } from "../../../ui/forms.js";
import { Alert } from "../../../ui/notice.js";
import { Fragment, h, useRef, useState } from "../../../ui/preact.js";
import { DEALS, randomDeal } from "../deals.js";

/** @import { Session } from "../types.js" */
/** @typedef {{ text: string, queue: string, error?: unknown }} Draft What was typed, and the queue after it. */

/** Players number the game's deals from 1, and its seeds start at 0. */
const FIRST_PATTERN = 1;
const COLOR_COUNTS = ["3", "4", "5"].map((count) => /** @type {const} */ ([count, count]));

/**
 * A box for typing the queue, which takes effect as soon as it can be read. A run of keys is one
 * step of undo.
 * @param {{ session: Session }} props
 */
export function TypedQueue({ session }) {
  const { host, t, view } = session;
  const [latest, setDraft] = useState(/** @type {Draft | undefined} */ (undefined));
  const draft = latest?.queue === view.queue.text ? latest : undefined;
  /** What the run of keys that is going on has removed. */
  const run = useRef(
    /** @type {import("../../../wasm/types.js").Note[] | undefined} */ (undefined),
  );

  /** @param {string} text */
  const apply = (text) => {
    try {
      const edit = { queue: text };
      const { change, notes } = session.apply(run.current ? { amend: edit } : { edit });
      if (change === "document") run.current = [...(run.current ?? []), ...notes];
      if (run.current) host.notice.showNotes(run.current, session.offerFor(run.current));
      setDraft({ text, queue: session.view.queue.text });
    } catch (error) {
      setDraft({ text, queue: view.queue.text, error });
    }
  };
  /** @type {import("../../../ui/preact.js").PropsOf<"textarea">} */
  const typing = {
    value: draft?.text ?? view.queue.text,
    // Half a pair is no mistake yet, so it is only reported on leaving the box.
    onInput: ({ currentTarget: { value: text } }) =>
      isWhole(text) ? apply(text) : setDraft({ text, queue: view.queue.text }),
    onChange: ({ currentTarget: { value: text } }) => isWhole(text) || apply(text),
    onBlur: () => (run.current = undefined),
  };
  const box = h("textarea", {
    rows: 3,
    spellcheck: false,
    autocapitalize: "characters",
    ...typing,
  });
  return h(
    Fragment,
    {},
    h(Field, { label: t("typedQueue") }, box),
    h(Alert, { language: host.language, error: draft?.error }),
  );
}

/** @param {string} text */
function isWhole(text) {
  const letters = text.match(/\p{L}/gu) ?? [];
  return letters.length % 2 === 0 && !/[([（][^)\]）]*$/.test(text);
}

/** @param {{ session: Session }} props */
export function QueueFields({ session }) {
  const { t } = session;
  const { seed, colors } = session.view.queue;
  /** @type {(from: number | null, count?: number) => unknown} */
  const deal = (from, count = colors) =>
    session.run({ edit: { deal: [from ?? randomDeal(), count] } });
  const colorCount = h(Select, {
    options: COLOR_COUNTS,
    value: String(colors),
    onChoose: (count) => deal(seed, Number(count)),
  });
  const pattern = h(Input, {
    type: "number",
    min: FIRST_PATTERN,
    max: DEALS,
    value: seed === null ? "" : String(seed + FIRST_PATTERN),
    onCommit: (box) =>
      box.reportValidity() && deal(box.value ? box.valueAsNumber - FIRST_PATTERN : null),
  });
  const dealing = h(
    "div",
    { class: "fields" },
    h(Field, { label: t("colors") }, colorCount),
    h(Field, { label: t("pattern") }, pattern),
  );
  return h(Fragment, {}, dealing, h(TypedQueue, { session }));
}
