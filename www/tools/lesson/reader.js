// A lesson as it is read: Back and Next go through a page's moves, and then from page to page.

import { button, setAvailable } from "../../ui/controls.js";
import { fill, h, setText } from "../../ui/dom.js";
import { LEFT, RIGHT, icon } from "../../ui/icons.js";
import { bindKeys } from "../../ui/keys.js";
import { Pages } from "./pages.js";

/** @import { Session } from "./types.js" */

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function reader(session, signal) {
  const { t } = session;
  const pages = new Pages(session, () => showButtons());
  const back = button(t("back"), () => pages.step(-1));
  const next = button(t("next"), () => pages.step(1), { class: "primary" });
  back.prepend(icon(LEFT));
  next.append(icon(RIGHT));
  const footer = h("footer", {}, back, dots(session, signal), next);
  const showButtons = () => {
    setAvailable(back, pages.canStep(-1));
    setAvailable(next, pages.canStep(1));
    footer.style.visibility = pages.canStep(-1) || pages.canStep(1) ? "" : "hidden";
  };
  const title = h("h2", { dir: "auto" });
  const element = h(
    "section",
    { class: "lesson" },
    h("header", {}, title, pagePicker(session, signal)),
    pages.stage,
    footer,
  );
  session.watch(() => {
    setText(title, session.status.caption);
    title.hidden = !session.status.caption;
    pages.show();
    showButtons();
  }, signal);
  bindKeys(session, signal, [
    { keys: ["ArrowLeft"], label: t("back"), run: () => pages.step(-1) },
    { keys: ["ArrowRight"], label: t("next"), run: () => pages.step(1) },
  ]);
  return { element, settled: pages.ready() };
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function pagePicker(session, signal) {
  const { t } = session;
  const onchange = () => session.run({ look: { goTo: picker.selectedIndex } });
  /** @type {HTMLSelectElement} */
  const picker = h("select", { "aria-label": t("goToPage"), onchange });
  /** @param {number} count */
  const offer = (count) => {
    const option = (/** @type {number} */ index) =>
      h("option", {}, t("pageOf", { number: index + 1, total: count }));
    fill(picker, ...Array.from({ length: count }, (_, index) => option(index)));
    picker.hidden = count === 1;
  };
  session.watchValue(() => session.view.pages.length, offer, signal);
  session.watch(() => (picker.selectedIndex = session.view.page), signal);
  return picker;
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function dots(session, signal) {
  const element = h("div", { class: "dots", "aria-hidden": true });
  session.watch(() => {
    const { pages, page } = session.view;
    const dot = (/** @type {number} */ index) => h("span", { class: index === page && "current" });
    fill(element, ...pages.map((_, index) => pages.length > 1 && dot(index)));
  }, signal);
  return element;
}
