// The elements of a lesson's pages as it is read, and the steps through them.

import { toolFor } from "../../runtime/code.js";
import { widgetOf } from "../../runtime/widget.js";
import { fill, h } from "../../ui/dom.js";
import { pageElement } from "./page-element.js";
import { keepProgress, progressIn } from "./progress.js";

/** @import { Session } from "./types.js" */

/** Each element is made when it is near, and stays, so that a puzzle keeps its moves. */
export class Pages {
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
    this.#codes = codes;
    this.#elements = [];
    this.stage.classList.toggle("low", this.#session.view.isLow);
    this.stage.tabIndex = -1;
    fill(this.stage);
  }

  #prepareNeighbours() {
    const { pages, page } = this.#session.view;
    for (const near of [page + 1, page - 1]) if (near in pages) this.#elementFor(near);
  }

  /** @param {number} page */
  #elementFor(page) {
    return (this.#elements[page] ??= this.#newElement(page));
  }

  /** @param {number} page */
  #newElement(page) {
    const code = this.#codes[page];
    const arrive = () => {
      element.ariaBusy = null;
      this.#onChange();
    };
    const { host } = this.#session;
    const isPuzzle = this.#session.view.puzzles[page];
    // A post's storage is its owner's.
    const keepsMoves = host.playground && isPuzzle;
    const changed = () => {
      if (keepsMoves) keepProgress(code, widgetOf(element).visit);
      arrive();
    };
    const element = pageElement(host, code, { changed });
    const progress = keepsMoves && progressIn(code);
    if (progress) widgetOf(element).openLink(progress);
    element.addEventListener("error", arrive);
    element.ariaBusy = "true";
    element.hidden = true;
    // A chain puzzle can be played as it is.
    element.toggleAttribute("editable", toolFor(code) === "tiling" && isPuzzle);
    this.stage.append(element);
    return element;
  }
}
