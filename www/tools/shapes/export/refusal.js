// What the page says of a list that is too large for it.

import { openDialog } from "../../../ui/dialog.js";
import { CopyButton } from "../../../ui/export.js";
import { Fragment, h } from "../../../ui/preact.js";
import { listName } from "../filters.js";
import { fileName } from "./formats.js";

/** @import { Props, Session } from "../types.js" */
/** @import { Format } from "./formats.js" */

/**
 * The command line that writes the list.
 * @param {Session} session
 * @param {Format} format
 */
function commandFor({ view }, format) {
  const words = [
    `popomino shapes ${view.n} --kind ${view.kind}`,
    format === "square" ? "--format json --square" : `--format ${format}`,
    view.symmetries.length > 0 && `--symmetry ${view.symmetries.join()}`,
    view.holes && `--holes ${view.holes}`,
    view.bounds && `--box ${view.bounds}`,
    view.only.length > 0 && `--only ${view.only.join()}`,
    view.not.length > 0 && `--not ${view.not.join()}`,
    `-o ${fileName(listName(view), format)}`,
  ];
  return words.filter(Boolean).join(" ");
}

/**
 * Says why the page will not, and gives the command that will.
 * @param {Session} session
 * @param {Format} format
 * @param {string} reason
 */
export function refuse(session, format, reason) {
  const { host, t } = session;
  const copy = h(
    CopyButton,
    { place: host, getText: () => commandFor(session, format) },
    t("copy"),
  );
  openDialog(host, { title: t("tooLarge") }, () => [
    h(Refusal, { session, format, reason }),
    h("div", { class: "row" }, copy),
  ]);
}

/** @param {Props & { format: Format, reason: string }} props */
export function Refusal({ session, format, reason }) {
  return h(
    Fragment,
    {},
    h("p", {}, reason),
    h("p", {}, session.t("useCommand")),
    h("code", { class: "command" }, commandFor(session, format)),
  );
}
