// Another: a new puzzle of the same level, for somebody who plays alone.

import { loaded } from "../../runtime/errors.js";
import { Button } from "../../ui/controls.js";
import { useLifetime } from "../../ui/hooks.js";
import { Fragment, h } from "../../ui/preact.js";
import { WorkBar } from "../../ui/work-bar.js";
import { useWork } from "../../ui/work.js";

/** @param {{ session: import("./types.js").Session }} props */
export function Another({ session }) {
  const { t, host, view } = session;
  const work = useWork();
  // What was asked of one puzzle must not replace the next.
  useLifetime(() => work.reset(), [view.problem]);
  const onClick = () =>
    work.run(
      async (job) => (await loaded(import("./making.js"))).makeAnother(session, job),
      (open) => open(),
    );
  return h(
    Fragment,
    {},
    h(Button, { class: view.complete ? "primary" : "", onClick }, t("another")),
    h(WorkBar, { host, work, label: t("making") }),
  );
}
