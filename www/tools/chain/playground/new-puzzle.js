// For whoever writes a lesson: a made puzzle in the place of the page.

import { loaded } from "../../../runtime/errors.js";
import { randomSeed } from "../../../runtime/seed.js";
import { Button } from "../../../ui/controls.js";
import { h } from "../../../ui/preact.js";
import { WorkBar } from "../../../ui/work-bar.js";
import { useWork } from "../../../ui/work.js";

const LEVELS = /** @type {const} */ ([
  ["easy", 1],
  ["medium", 3],
  ["hard", 5],
]);

/** @param {{ session: import("../types.js").Session }} props */
export function NewPuzzleCard({ session }) {
  const { host, t } = session;
  const work = useWork();
  /** @param {number} level */
  const make = (level) =>
    work.run(
      async (job) => {
        const { makePuzzle } = await loaded(import("../practice/compute.js"));
        return makePuzzle({ theme: "trigger", level, seed: randomSeed() }, job);
      },
      ({ code }) => session.run({ open: code }),
    );
  const buttons = LEVELS.map(([name, level]) => h(Button, { onClick: () => make(level) }, t(name)));
  return h(
    "section",
    { class: "card stack", "aria-label": t("newPuzzle") },
    h("div", {}, h("h2", {}, t("newPuzzle")), h("p", { class: "quiet" }, t("aboutNew"))),
    h("div", { class: "fields" }, buttons),
    h(WorkBar, { host, work, label: t("searching") }),
  );
}
