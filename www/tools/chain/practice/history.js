// The record on the first screen: recent games as a plot, and how to keep or erase it all.

import { languageTag } from "../../../runtime/i18n.js";
import { Button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { Fragment, h } from "../../../ui/preact.js";
import { describeChain, describeFigures } from "./game-words.js";
import { record } from "./record.js";
import { forgetUnfinished } from "./unfinished.js";

/** @typedef {import("./types.js").Drill & { tries: import("./tries.js").Tries }} Props */

/** Short chains are not stretched to look like long ones. */
const LEAST_TOP = 6;

/** A bar for each game. The newest comes first, and the styles put it on the right. @param {Props} props */
export function GamesCard(props) {
  const { session, tabs, t, tries } = props;
  const top = Math.max(LEAST_TOP, ...tries.games.map(({ chains }) => chains));
  const bars = tries.games.toReversed().map((game) => {
    const day = new Date(game.at).toLocaleDateString(languageTag(session.host.language));
    const label = [describeChain(props, game), describeFigures(props, game), day].join(" · ");
    const look = { key: game.at, title: label, "aria-label": label };
    const bar = h("span", { style: { "--share": game.chains / top } });
    return h(Button, { ...look, onClick: () => tabs.review(game.code) }, game.chains, bar);
  });
  return h(
    "section",
    { class: "card games", "aria-label": t("yourChains") },
    h("h2", {}, t("yourChains")),
    h("p", { class: "quiet" }, t("pressAGame")),
    h("div", { class: "bars" }, bars),
  );
}

/** @param {Props} props */
export function Keeping({ session, t }) {
  const ask = () =>
    openDialog(session.host, { title: t("eraseRecord") }, ({ close }) => {
      const erase = () => {
        record.erase();
        forgetUnfinished();
        close();
        // The button that had the focus is gone with the record.
        session.host.root.querySelector("button")?.focus({ preventScroll: true });
      };
      const keep = h(Button, { class: "primary", onClick: close }, t("cancel"));
      const choices = h("div", { class: "row" }, keep, h(Button, { onClick: erase }, t("eraseIt")));
      return h(Fragment, {}, h("p", {}, t("aboutErasing")), choices);
    });
  const hasRecord = !record.isEmpty || record.isTooNew;
  return h(
    "div",
    { class: "keeping quiet" },
    h("p", {}, t(record.isTooNew ? "recordTooNew" : "aboutRecord")),
    hasRecord && h(Button, { onClick: ask }, `${t("eraseRecord")}…`),
  );
}
