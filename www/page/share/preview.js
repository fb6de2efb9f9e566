// The widget as readers will get it.

import { h } from "../../ui/dom.js";

/** @import { Page } from "../page.js" */
/** @import { Subject } from "./snippets.js" */

/**
 * @param {Pick<Page, "language">} place
 * @param {Subject} subject
 */
export function widget({ language }, { toolName, code, theme }) {
  const element = document.createElement(`popomino-${toolName}`);
  element.lang = language;
  element.setAttribute("theme", theme);
  element.setAttribute("link", code);
  return element;
}

/** A place for the widget, which follows the subject. @param {Page} page */
export function livePreview(page) {
  const element = h("div");
  return {
    element,
    /** @param {Subject} subject */
    show(subject) {
      const shown = element.firstElementChild;
      if (!shown) return element.append(widget(page, subject));
      shown.setAttribute("theme", subject.theme);
      shown.setAttribute("link", subject.code);
    },
  };
}
