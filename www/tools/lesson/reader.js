// A lesson as it is read: Back and Next go through a page's moves, and then from page to page.

import { hasPart, toolFor } from "../../runtime/code.js";
import { widgetOf } from "../../runtime/widget.js";
import { button, setAvailable } from "../../ui/controls.js";
import { fill, h, setText } from "../../ui/dom.js";
import { LEFT, RIGHT, icon } from "../../ui/icons.js";
import { bindKeys } from "../../ui/keys.js";
import { isPuzzle, pageElement } from "./page-element.js";

/** @import { Session } from "./types.js" */

const CROPPED_TAG = "k";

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
  const showButtons = () => {
    setAvailable(back, pages.canStep(-1));
    setAvailable(next, pages.canStep(1));
  };
  const title = h("h2", { dir: "auto" });
  const element = h(
    "section",
    { class: "lesson" },
    h("header", {}, title, pagePicker(session, signal)),
    pages.stage,
    h("footer", {}, back, dots(session, signal), next),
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

/** The pages' elements. Each is made when it is near, and stays, so that a puzzle keeps its moves. */
class Pages {
  stage = h("div", { class: "pages" });
  #session;
  #onChange;
  /** @type {string[]} */
  #codes = [];
  /** By page. @type {(ReturnType<typeof pageElement> | undefined)[]} */
  #elements = [];

  /**
   * @param {Session} session
   * @param {() => void} onChange Hears that the steps within a page may be others.
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
  }

  show() {
    const { pages, page } = this.#session.view;
    if (String(pages) !== String(this.#codes)) this.#startOver(pages);
    const hadFocus = this.stage.matches(":focus-within");
    this.#elementFor(page);
    this.#elements.forEach((each, index) => each?.toggleAttribute("hidden", index !== page));
    // The keys must keep working when the page that had the focus is gone.
    if (hadFocus && !this.#elementFor(page).matches(":focus-within")) this.stage.focus();
    this.ready().then(() => this.#prepareNeighbours());
  }

  /** A page that fails says so in its own place. */
  ready() {
    return this.#elementFor(this.#session.view.page).ready.catch(() => {});
  }

  /** @param {1 | -1} direction */
  canStep(direction) {
    const { pages, page } = this.#session.view;
    return this.#steps()?.can(direction) || page + direction in pages;
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.#onceLoaded(() => {
      const { pages, page } = this.#session.view;
      if (this.#steps()?.can(direction)) return this.#steps()?.take(direction);
      if (!(page + direction in pages)) return;
      this.#session.run({ look: { goTo: page + direction } });
      if (direction < 0) this.#onceLoaded(() => this.#steps()?.toEnd());
    });
  }

  /**
   * Until the page in view is there, nobody knows which moves it has.
   * @param {() => void} action Is dropped if the reader has gone elsewhere by then.
   */
  #onceLoaded(action) {
    const inView = () => this.#elements[this.#session.view.page];
    const element = inView();
    if (element?.ariaBusy) this.ready().then(() => element === inView() && action());
    else action();
  }

  #steps() {
    const element = this.#elements[this.#session.view.page];
    return element && widgetOf(element)?.tool?.steps;
  }

  /** @param {string[]} codes */
  #startOver(codes) {
    [this.#codes, this.#elements] = [codes, []];
    const isLow = (/** @type {string} */ code) =>
      toolFor(code) === "chain" && hasPart(code, CROPPED_TAG);
    this.stage.classList.toggle("low", codes.every(isLow));
    this.stage.tabIndex = -1;
    fill(this.stage);
  }

  #prepareNeighbours() {
    const { pages, page } = this.#session.view;
    for (const near of [page + 1, page - 1]) if (near in pages) this.#elementFor(near);
  }

  /** @param {number} page */
  #elementFor(page) {
    return (this.#elements[page] ??= this.#newElement(this.#codes[page]));
  }

  /** @param {string} code */
  #newElement(code) {
    const arrive = () => {
      element.ariaBusy = null;
      this.#onChange();
    };
    const element = pageElement(this.#session.host, code, { changed: arrive });
    element.addEventListener("error", arrive);
    element.ariaBusy = "true";
    element.hidden = true;
    // A chain puzzle can be played as it is.
    element.toggleAttribute("editable", toolFor(code) === "tiling" && isPuzzle(code));
    this.stage.append(element);
    return element;
  }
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
