// The answer, as a headline.

import { classes } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";
import { useGlance } from "./glance.js";
import { chainFigures, headlineOf, isUnderWay } from "./words.js";

/**
 * The figures of a chain under way keep their room, unseen.
 * @param {object} props
 * @param {import("./types.js").WatchSession} props.session
 * @param {string} [props.news] If it says anything, the usual headline moves down a line.
 * @param {boolean} [props.isLive] Whether it follows each cell of a stroke.
 */
export function Outcome({ session, news, isLive = true }) {
  const gist = () =>
    [headlineOf(session), ...Object.values(session.glance.progress.outcome)].join();
  useGlance(session, gist, isLive);
  const headline = headlineOf(session);
  const figures = (news ? [headline] : chainFigures(session)).map((text) => h("span", {}, text));
  const { allClear } = session.glance.progress.outcome;
  return h(
    "div",
    { class: classes("outcome", isUnderWay(session) && "under-way") },
    h("p", { class: "headline" }, news || headline),
    allClear && h("span", { class: "badge" }, session.t("allClear")),
    figures.length > 0 && h("p", { class: "figures quiet" }, figures),
  );
}
