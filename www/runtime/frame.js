// What an element shows around its tool: the border, the theme, the caption and the notice.

import { adopt } from "../ui/dom.js";
import { guardDoubleClicks } from "../ui/double-click.js";
import { useFollow } from "../ui/hooks.js";
import { Notice, NoticeBox, useWorded } from "../ui/notice.js";
import { Fragment, h, render } from "../ui/preact.js";
import { baseStyles } from "../ui/styles.js";
import { frameStyles } from "./frame-styles.js";
import { languageTag } from "./i18n.js";
import { isOnDarkPage, watchPageTheme } from "./page-theme.js";

/** @import { Language } from "./i18n.js" */

/**
 * @typedef {object} Shown
 * @property {import("./tool.js").Tool} tool
 * @property {import("./errors.js").Message[]} notes On the text that the document was read from.
 */

/** It fires `theme` when its colours have changed. */
export class Frame extends EventTarget {
  notice = new Notice();
  /** What everything is drawn in. */
  box = document.createElement("div");
  #element;
  #shadow;
  /** @type {(() => void) | undefined} */
  #stopWatchingTheme;

  /** @param {HTMLElement} element */
  constructor(element) {
    super();
    this.#element = element;
    this.box.setAttribute("part", "frame");
    this.#shadow = element.attachShadow({ mode: "open" });
    this.#shadow.append(this.box);
    guardDoubleClicks(this.box);
  }

  get isDark() {
    return this.box.dataset.theme === "dark";
  }

  /** @param {"embedded" | "lesson-page" | "in-playground"} setting */
  connect(setting) {
    this.adopt(baseStyles);
    this.adopt(frameStyles);
    this.box.className = `popomino ${setting}`;
    this.#stopWatchingTheme ??= watchPageTheme(this.applyTheme);
    this.applyTheme();
  }

  disconnect() {
    this.#stopWatchingTheme?.();
    this.#stopWatchingTheme = undefined;
    render(null, this.box);
  }

  adopt = (/** @type {string} */ styles) => adopt(this.#shadow, styles);

  applyTheme = () => {
    const asked = this.#element.getAttribute("theme");
    const isDark = asked === "dark" || (asked !== "light" && isOnDarkPage(this.#element));
    const theme = isDark ? "dark" : "light";
    if (theme === this.box.dataset.theme) return;
    this.box.dataset.theme = theme;
    this.dispatchEvent(new Event("theme"));
  };

  /**
   * @param {Language} language
   * @param {Shown} [shown] Without it, the element's own content is in view.
   */
  draw(language, shown) {
    const { box, notice } = this;
    if (shown) box.lang = languageTag(language);
    const content = shown
      ? h(Mounted, { key: shown.tool, ...shown })
      : h("div", { class: "fallback" }, h("slot", {}));
    const kind = box.classList.contains("in-playground") ? "floating" : "";
    render(h(Fragment, {}, content, h(NoticeBox, { notice, language, class: kind })), box);
  }

  revealTop() {
    if (this.box.getBoundingClientRect().top < 0) this.box.scrollIntoView();
  }
}

/** @param {Shown} props */
function Mounted({ tool: { session, draw, showsCaption }, notes }) {
  useFollow(session, "view");
  const { language, isPart } = session.host;
  const caption = !showsCaption && !isPart && session.status.caption;
  const skipped = useWorded(notes, language).join("\n");
  return h(
    Fragment,
    {},
    caption && h("p", { class: "caption", dir: "auto" }, caption),
    draw(),
    skipped && h("p", { class: "quiet skipped" }, skipped),
  );
}
