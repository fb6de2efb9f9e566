// The answer, as a headline.

import { fill, h } from "../lib/dom.js";
import { translator } from "../lib/i18n.js";
import { strings } from "./strings.js";
import { chainFigures, chainLength } from "./words.js";

/** @param {import("./session.js").Session} session */
export function outcome(session) {
  const { language, signal } = session.host;
  const headline = h("p", { class: "headline" });
  const allClear = h("span", { class: "badge" }, translator(strings, language)("allClear"));
  const figures = h("p", { class: "figures quiet" });
  session.watch("document", signal, () => {
    headline.textContent = chainLength(session.summary, language);
    allClear.hidden = !session.summary.allClear;
    fill(figures, ...chainFigures(session.summary, language).map((text) => h("span", {}, text)));
  });
  return h("div", { class: "outcome" }, headline, allClear, figures);
}
