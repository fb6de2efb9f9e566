// The ways from shapes to the other two tools.

import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { loaded } from "../../../runtime/errors.js";
import { callInWorker } from "../../../runtime/jobs.js";
import { slowPresses } from "../../../ui/slow-presses.js";

/**
 * The buttons for the shape in the inspector.
 * @param {import("../types.js").Session} session
 */
export function onwardRow(session) {
  const names = () => {
    const { shape } = session.view.inspection;
    return shape ? [shape.card.name] : [];
  };
  const element = h("div", { class: "row onward" }, ...onwardButtons(session, "It", names));
  session.watch(() => (element.hidden = !session.view.inspection.shape));
  return element;
}

/**
 * @param {import("../types.js").Session} session
 * @param {"It" | "Them"} object Whether the buttons speak of one shape or of several.
 * @param {() => string[]} getNames
 */
export function onwardButtons(session, object, getNames) {
  const { host, t } = session;
  const press = slowPresses(host);
  /** @param {typeof pop} go */
  const follow = (go) => {
    const names = getNames();
    if (names.length > 0) press((signal) => go(session, names, signal));
  };
  return [
    button(t(`pop${object}`), () => follow(pop)),
    button(t(`tile${object}`), () => follow(tile)),
  ];
}

/**
 * @param {import("../types.js").Session} session
 * @param {string[]} names
 * @param {AbortSignal} signal
 */
async function pop(session, names, signal) {
  const { openComposer } = await loaded(import("./compose-dialog.js"));
  signal.throwIfAborted();
  await openComposer(session, names, (code) => leaveFor(session, code));
}

/**
 * Opens the Tiling tool with the shapes and a rectangle for them.
 * @type {typeof pop}
 */
async function tile(session, names, signal) {
  leaveFor(session, await callInWorker("tiler", "suggestRegion", [names.join(",")], signal));
}

/**
 * On a phone these buttons are far down the page, and the next tool's board is at its top.
 * @param {import("../types.js").Session} session
 * @param {string} code
 */
function leaveFor({ host }, code) {
  host.open(code);
  if (host.playground) scrollTo(0, 0);
}
