// The answer, as a headline.

import { h, setText, watchInView } from "../../ui/dom.js";
import { chainFigures, headlineOf } from "./words.js";

/**
 * @param {import("./types.js").WatchSession} session
 * @param {AbortSignal} [signal]
 * @param {() => string} [news] If it says anything, the usual headline moves down a line.
 */
export function outcome(session, signal = session.host.signal, news) {
  const headline = h("p", { class: "headline" });
  const allClear = h("span", { class: "badge" }, session.t("allClear"));
  const [score, nuisance] = [h("span"), h("span")];
  const figures = h("p", { class: "figures quiet" }, score, nuisance);
  const element = h("div", { class: "outcome" }, headline, allClear, figures);
  // Below a phone's fold, it can wait for the stroke to end.
  let isInView = true;
  watchInView(element, signal, (isSeen) => (isInView = isSeen));
  session.watchGlance(() => {
    if (session.isStroking && !isInView) return;
    const lead = news?.();
    const [points = "", sent = ""] = lead ? [headlineOf(session)] : chainFigures(session);
    setText(headline, lead || headlineOf(session));
    setText(score, points);
    setText(nuisance, sent);
    allClear.hidden = !session.glance.progress.outcome.allClear;
    figures.hidden = !points;
    nuisance.hidden = !sent;
  }, signal);
  return element;
}
