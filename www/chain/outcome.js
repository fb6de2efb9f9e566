// The answer, as a headline.

import { h, setText } from "../lib/dom.js";
import { translator } from "../lib/i18n.js";
import { strings } from "./strings.js";
import { chainFigures, chainLength } from "./words.js";

/** @param {import("./session.js").Session} session */
export function outcome(session) {
  const { language, signal } = session.host;
  const headline = h("p", { class: "headline" });
  const allClear = h("span", { class: "badge" }, translator(strings, language)("allClear"));
  const [score, nuisance] = [h("span"), h("span")];
  const figures = h("p", { class: "figures quiet" }, score, nuisance);
  session.watch("outcome", signal, () => {
    const { summary } = session;
    const [points = "", sent = ""] = chainFigures(summary, language);
    setText(headline, chainLength(summary, language));
    setText(score, points);
    setText(nuisance, sent);
    allClear.hidden = !summary.allClear;
    figures.hidden = !points;
  });
  return h("div", { class: "outcome" }, headline, allClear, figures);
}
