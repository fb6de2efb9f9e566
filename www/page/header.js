// The bar at the top: the tools, and what can be done with any document.

import { button, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { TOOL_NAMES } from "../runtime/tags.js";
import { loaded } from "../runtime/errors.js";
import { LANGUAGES, languageTag } from "../runtime/i18n.js";
import { MORE } from "../ui/icons.js";
import { menu } from "../ui/menu.js";
import { startAfresh } from "./arrival.js";

/** @import { Page } from "./page.js" */
/** @import { Language } from "../runtime/i18n.js" */

/** Each dialog is loaded when it is first asked for. */
const DIALOGS = {
  examples: () => import("./examples/dialog.js"),
  help: () => import("./help.js"),
  open: () => import("./open/dialog.js"),
  judge: () => import("./judge/dialog.js"),
  saved: () => import("./saved/dialog.js"),
  share: () => import("./share/dialog.js"),
};

/**
 * @param {HTMLElement} header
 * @param {Page} page
 */
export function runHeader(header, page) {
  /** @type {Language | undefined} */
  let builtIn;
  const update = () => {
    if (builtIn !== page.language) {
      const hadFocus = header.contains(document.activeElement);
      build(header, page);
      if (hadFocus) header.querySelector("button")?.focus();
    }
    builtIn = page.language;
    for (const tab of header.querySelectorAll("nav button")) {
      tab.setAttribute("aria-current", String(tab.getAttribute("value") === page.toolName));
    }
    header.toggleAttribute("data-has-lesson", page.hasLesson);
    header.dataset.tool = page.toolName;
    const subject = page.tool?.headline?.() ?? page.t(page.toolName);
    document.title = `${subject} · Popomino`;
  };
  page.addEventListener("change", update);
  update();
}

/**
 * @param {HTMLElement} header
 * @param {Page} page
 */
function build(header, page) {
  const { t } = page;
  /**
   * @param {keyof typeof DIALOGS} name
   * @param {string} [style]
   */
  const opener = (name, style) => {
    const open = async () => (await loaded(DIALOGS[name]())).show(page);
    return button(t(name), () => page.attempt(open), { class: style });
  };
  /**
   * @param {Parameters<typeof t>[0]} label
   * @param {"startLesson" | "addToLesson"} name
   * @param {string} style
   */
  const pageAdder = (label, name, style) => {
    const add = async () => (await loaded(import("./add-page.js")))[name](page);
    return button(t(label), () => page.attempt(add), { class: style });
  };
  /** @param {string} style */
  const documentButtons = (style) => [
    opener("examples", style),
    opener("open", style),
    opener("saved", style),
    opener("help", style),
  ];
  const tabs = TOOL_NAMES.map((name) =>
    button(t(name), () => page.attempt(() => page.switchTo(name)), { value: name }),
  );
  const languageMenu = menu(LANGUAGES[page.language], ...languageButtons(page));
  languageMenu.classList.add("when-wide");
  const logo = h("img", { src: "logo.svg", alt: "", width: 28, height: 28 });

  fill(
    header,
    h("h1", { class: "brand" }, logo, h("span", {}, "Popomino")),
    h("nav", { "aria-label": t("tools") }, ...tabs),
    ...documentButtons("when-wide"),
    languageMenu,
    opener("share", "primary"),
    menu(
      iconButton(MORE, t("menu"), () => {}),
      ...documentButtons("when-narrow"),
      pageAdder("startLesson", "startLesson", "without-lesson"),
      pageAdder("addToLesson", "addToLesson", "outside-lesson with-lesson"),
      pageAdder("startAnotherLesson", "startLesson", "outside-lesson with-lesson"),
      button(t("startAfresh"), () => page.attempt(() => startAfresh(page))),
      opener("judge", "in-chains"),
      h("hr", { class: "when-narrow" }),
      ...languageButtons(page, "when-narrow"),
    ),
  );
}

/**
 * @param {Page} page
 * @param {string} [style]
 */
function languageButtons(page, style) {
  const languages = /** @type {Language[]} */ (Object.keys(LANGUAGES));
  return languages.map((language) =>
    button(LANGUAGES[language], () => page.attempt(() => page.setLanguage(language)), {
      class: style,
      lang: languageTag(language),
      "aria-current": language === page.language,
    }),
  );
}
