// The ways from shapes to the other two tools.

import { loaded } from "../../../runtime/errors.js";
import { callInWorker } from "../../../runtime/jobs.js";
import { Button } from "../../../ui/controls.js";
import { Fragment, h } from "../../../ui/preact.js";
import { useSlowPresses } from "../../../ui/slow-presses.js";

/** @import { Props, Session } from "../types.js" */

/** @param {Props & { names: string[], object: "It" | "Them" }} props `object` is how the buttons speak of the shapes. */
export function OnwardButtons({ session, names, object }) {
  const { host, t } = session;
  const press = useSlowPresses(host);
  /** @param {typeof pop} go */
  const going = (go) => ({
    isAvailable: names.length > 0,
    onClick: () => press((signal) => go(session, names, signal)),
  });
  return h(
    Fragment,
    {},
    h(
      Button,
      { ...going(pop), class: object === "Them" ? "primary" : undefined },
      t(`pop${object}`),
    ),
    h(Button, going(tile), t(`tile${object}`)),
  );
}

/**
 * @param {Session} session
 * @param {string[]} names
 * @param {AbortSignal} signal
 */
async function pop(session, names, signal) {
  const { openComposer } = await loaded(import("./compose-dialog.js"));
  signal.throwIfAborted();
  openComposer(session, names, (code) => leaveFor(session, code));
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
 * @param {Session} session
 * @param {string} code
 */
function leaveFor({ host }, code) {
  host.open(code);
  if (host.playground) scrollTo(0, 0);
}
