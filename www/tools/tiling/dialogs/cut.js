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
import { LengthInput, millimetresOf } from "../../../ui/length.js";
import { Alert } from "../../../ui/notice.js";
import { SvgPicture, svgFile } from "../../../ui/picture/svg.js";
import { Fragment, h, useRef, useState } from "../../../ui/preact.js";
import { FailingDates } from "./dates.js";

/** @import { CutFile } from "../../../wasm/types.js" */
/** @import { Session } from "../types.js" */

/** @typedef {{ machine: "laser" | "printer", cell?: string, kerf?: string, clearance?: string }} Choices */

const styles = css`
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

/** @param {Session} session */
export function askForSizes(session) {
  session.host.adopt(styles);
  openDialog(session.host, { title: session.t("cutTitle") }, () => h(CutForm, { session }));
}

/** @param {{ session: Session }} props */
function CutForm({ session }) {
  const { t, host, editor, view } = session;
  const { language } = host;
  const [choices, setChoices] = useState(lastChoices);
  /** @param {Partial<Choices>} change */
  const choose = (change) => setChoices({ ...choices, ...change });
  /** @param {AbortSignal} wanted */
  const make = (wanted) =>
    callInWorker("tiler", "cut", [editor.code(), optionsOf(choices), monthNames(language)], wanted);
  const { value: made, error, retry } = useLoaded(make, [choices]);
  if (made) lastChoices = choices;
  // The last sheet stays in view while a number is being typed.
  const latest = useRef(/** @type {CutFile | undefined} */ (undefined));
  const file = (latest.current = made?.file ?? latest.current);

  /** @param {"cell" | "kerf" | "clearance"} name */
  const size = (name) => {
    const value = choices[name] ?? file?.[name] ?? "";
    const input = h(LengthInput, { value, onType: (typed) => choose({ [name]: typed }) });
    return h(Field, { label: t(`${name}Size`) }, input);
  };
  const { machine } = choices;
  const machines = h(Segmented, {
    label: t("machine"),
    options: [
      ["laser", t("laser")],
      ["printer", t("printer")],
    ],
    value: machine,
    onChoose: (other) => choose({ machine: other }),
  });
  const kerf = machine === "laser" && size("kerf");
  const save = () => made && download("popomino-cut.svg", svgFile(made.file.svg));
  const facts = made && t("sheet", { ...made.file, count: made.file.pieces });
  const sheet = { class: classes("cut-sheet", error && "is-stale"), "aria-hidden": true };
  return h(
    Fragment,
    {},
    h("div", {}, machines),
    h("div", { class: "three-fields" }, size("cell"), size("clearance"), kerf),
    h("div", sheet, file && h(SvgPicture, { svg: file.svg })),
    h(
      "div",
      { class: "row" },
      h(Button, { class: "primary", isAvailable: Boolean(made), onClick: save }, t("download")),
      h("span", { role: "status" }, facts),
    ),
    view.hasDoubtfulDates && h(FailingDates, { session }),
    h("p", { class: "quiet" }, t(`${machine}Help`)),
    h(Alert, { language, error, retry: mayPass(error) ? retry : undefined, notes: made?.notes }),
  );
}

/** @param {Choices} choices */
function optionsOf({ machine, cell, kerf, clearance }) {
  const solid = machine === "printer";
  /** @param {string} [typed] */
  const length = (typed) => (typed === undefined ? undefined : millimetresOf(typed));
  const sizes = { cell: length(cell), clearance: length(clearance) };
  return solid ? { solid, ...sizes } : { ...sizes, kerf: length(kerf) };
}
