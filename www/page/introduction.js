// The sentence above Shapes and Tiling, for somebody who came by their tab and not by a link.

import { h, setText } from "../ui/dom.js";

/**
 * @param {HTMLElement} main
 * @param {import("./page.js").Page} page
 */
export function introduceTools(main, page) {
  const element = h("p", { class: "introduction quiet", hidden: true });
  /** The tools that show a document which the person has asked for. */
  const linked = new Set();
  const update = () => {
    const name = page.toolName;
    const hasSentence = (name === "shapes" || name === "tiling") && !linked.has(name);
    element.hidden = !hasSentence;
    if (hasSentence) setText(element, page.t(`${name}Sentence`));
  };
  page.addEventListener("change", update);
  page.addEventListener("open", () => {
    linked.add(page.toolName);
    update();
  });
  main.prepend(element);
}
