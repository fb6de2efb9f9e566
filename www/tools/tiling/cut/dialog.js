// Cut…: the sizes, a look at the sheet, and its file.

import { callInWorker } from "../../../runtime/jobs.js";
import { monthNames } from "../../../runtime/months.js";
import { mayPass } from "../../../runtime/errors.js";
import { Button, classes } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { css } from "../../../ui/dom.js";
import { download } from "../../../ui/download.js";
import { Field, Segmented } from "../../../ui/forms.js";
import { useLoaded } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { SvgPicture, svgFile } from "../../../ui/picture/svg.js";
import { Fragment, h, useRef, useState } from "../../../ui/preact.js";
import { loadWords } from "../../../ui/strings.js";
import { FailingDates } from "./dates.js";
import { catalog } from "./strings/index.js";

/** @import { CutFile } from "../../../wasm/types.js" */

/** @typedef {{ machine: "laser" | "printer", cell?: string, kerf?: string, clearance?: string }} Choices */

const styles = css`
  .cut-sizes {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    align-items: end;
    gap: 10px;
  }
  .cut-sheet {
    aspect-ratio: 8 / 5;
    min-height: 0;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: #fff;
  }
  .cut-sheet svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  .cut-sheet.is-stale svg {
    opacity: 0.3;
  }
  /* At their true width the lines would be too fine to see. */
  .cut-sheet path {
    stroke-width: 0.8px;
    vector-effect: non-scaling-stroke;
  }
`;

/** A maker's machine stays the same from one puzzle to the next. @type {Choices} */
let lastChoices = { machine: "laser" };

/** @param {import("../../../runtime/i18n.js").Language} language */
export async function prepareCut(language) {
  const t = await loadWords(language, catalog);
  return (/** @type {import("../types.js").Session} */ session) => {
    session.host.adopt(styles);
    openDialog(session.host, { title: t("cutTitle") }, () => h(CutForm, { session, t }));
  };
}

/** @param {import("./dates.js").Props} props */
function CutForm({ session, t }) {
  const { language } = session.host;
  const [choices, setChoices] = useState(lastChoices);
  /** @param {Partial<Choices>} change */
  const choose = (change) => setChoices({ ...choices, ...change });
  /** @param {AbortSignal} wanted */
  const make = (wanted) =>
    callInWorker(
      "tiler",
      "cut",
      [session.editor.code(), optionsOf(choices), monthNames(language)],
      wanted,
    );
  const { value: made, error, retry } = useLoaded(make, [choices]);
  if (made) lastChoices = choices;
  // The last sheet stays in view while a number is being typed.
  const latest = useRef(/** @type {CutFile | undefined} */ (undefined));
  const file = (latest.current = made?.file ?? latest.current);

  /** @param {"cell" | "kerf" | "clearance"} name */
  const size = (name) => {
    /** @param {{ currentTarget: HTMLInputElement }} event */
    const onInput = ({ currentTarget }) => choose({ [name]: currentTarget.value });
    const value = choices[name] ?? file?.[name] ?? "";
    return h(
      Field,
      { key: name, label: t(`${name}Size`) },
      h("input", { inputMode: "decimal", value, onInput }),
    );
  };
  const { machine } = choices;
  const machines = /** @type {const} */ ([
    ["laser", t("laser")],
    ["printer", t("printer")],
  ]);
  const save = () => made && download("popomino-cut.svg", svgFile(made.file.svg));
  const facts = made && t("sheet", { ...made.file, count: made.file.pieces });
  const sheet = { class: classes("cut-sheet", error && "is-stale"), "aria-hidden": true };
  return h(
    Fragment,
    {},
    h(
      "div",
      {},
      h(Segmented, {
        label: t("machine"),
        options: machines,
        value: machine,
        onChoose: (other) => choose({ machine: other }),
      }),
    ),
    h(
      "div",
      { class: "cut-sizes" },
      size("cell"),
      size("clearance"),
      machine === "laser" && size("kerf"),
    ),
    h("div", sheet, file && h(SvgPicture, { svg: file.svg })),
    h(
      "div",
      { class: "row" },
      h(Button, { class: "primary", isAvailable: Boolean(made), onClick: save }, t("download")),
      h("span", { role: "status" }, facts),
    ),
    session.view.hasDoubtfulDates && h(FailingDates, { session, t }),
    h("p", { class: "quiet" }, t(`${machine}Help`)),
    h(Alert, { language, error, retry: mayPass(error) ? retry : undefined, notes: made?.notes }),
  );
}

/** @param {Choices} choices */
function optionsOf({ machine, cell, kerf, clearance }) {
  const solid = machine === "printer";
  return {
    solid,
    cell: lengthOf(cell),
    kerf: solid ? undefined : lengthOf(kerf),
    clearance: lengthOf(clearance),
  };
}

/**
 * Takes a decimal comma and full-width digits. What is no number is refused as a size.
 * @param {string} [typed]
 */
function lengthOf(typed) {
  if (typed === undefined) return undefined;
  return Number(typed.normalize("NFKC").trim().replace(",", ".") || NaN);
}
