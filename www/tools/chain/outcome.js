// The answer, as a headline.

import { h, setText } from "../../ui/dom.js";
import { translator } from "../../runtime/i18n.js";
import { strings } from "./strings.js";
import { chainFigures, chainLength } from "./words.js";

/** @param {import("./session.js").Session} session */
export function outcome(session) {
  const { language, signal } = session.host;
  const headline = h("p", { class: "headline" });
  const allClear = h("span", { class: "badge" }, translator(strings, language)("allClear"));
  const [score, nuisance] = [h("span"), h("span")];
  const figures = h("p", { class: "figures quiet" }, score, nuisance);
  const element = h("div", { class: "outcome" }, headline, allClear, figures);
  const show = () => {
    const [points = "", sent = ""] = chainFigures(session.outcome, language);
    setText(headline, chainLength(session.outcome, language));
    setText(score, points);
    setText(nuisance, sent);
    allClear.hidden = !session.outcome.allClear;
    figures.hidden = !points;
  };
  // Below a phone's fold, it can wait for the stroke to end.
  let isInView = true;
  const visibility = new IntersectionObserver((entries) => {
    isInView = entries[entries.length - 1].isIntersecting;
  });
  visibility.observe(element);
  signal.addEventListener("abort", () => visibility.disconnect());
  session.watch("outcome", signal, () => {
    if (isInView || !session.isStroking) show();
  });
  return element;
}
