// The bar at the top: the tools, and what can be done with any document.

import { loaded } from "../runtime/errors.js";
import { LANGUAGES, languageTag } from "../runtime/i18n.js";
import { TOOLS, TOOL_NAMES } from "../tools/table.js";
import { Button } from "../ui/controls.js";
import { useFollow } from "../ui/hooks.js";
import { MORE } from "../ui/icons.js";
import { Menu } from "../ui/menu.js";
import { Fragment, h } from "../ui/preact.js";
import { startAfresh } from "./arrival.js";

/** @import { Language } from "../runtime/i18n.js" */
/** @import { ButtonProps } from "../ui/controls.js" */
/** @import { Page } from "./page.js" */

/** Of a lesson, as the menu names it. */
const LONGEST_TITLE = 30;

/** Each dialog is loaded when it is first asked for. */
const DIALOGS = {
  examples: () => import("./examples.js"),
  help: () => import("./help.js"),
  open: () => import("./open/dialog.js"),
  saved: () => import("./saved/dialog.js"),
  share: () => import("./share/dialog.js"),
};

/** @param {{ page: Page }} props */
export function Header({ page }) {
  useFollow(page);
  return h(
    Fragment,
    {},
    h("h1", { class: "brand" }, "Popomino"),
    h(Tabs, { page }),
    h(Opener, { page, name: "examples", class: "when-wide" }),
    h(Opener, { page, name: "help", class: "when-wide" }),
    h(Opener, { page, name: "share", class: "primary" }),
    h(
      Menu,
      { icon: MORE, label: page.t("menu") },
      h(Opener, { page, name: "examples", class: "when-narrow" }),
      h(Opener, { page, name: "help", class: "when-narrow" }),
      h(Opener, { page, name: "open" }),
      h(Opener, { page, name: "saved" }),
      h("hr", {}),
      h(LessonActions, { page }),
      h(Action, { page, run: () => startAfresh(page) }, page.t("startAfresh")),
      h(OwnOpeners, { page }),
      h("hr", {}),
      h(Languages, { page }),
    ),
  );
}

/** @param {ButtonProps & { page: Page, run: () => Promise<unknown> }} props */
function Action({ page, run, ...props }) {
  return h(Button, { onClick: () => page.attempt(run), ...props });
}

/** @param {{ page: Page }} props */
function Tabs({ page }) {
  const names = TOOL_NAMES.filter((name) => name !== "lesson" || page.lesson);
  const tabs = names.map((name) => {
    const tab = { key: name, value: name, "aria-current": name === page.toolName };
    const label = TOOLS[name].label[page.language];
    return h(Action, { page, run: () => page.switchTo(name), ...tab }, label);
  });
  return h("nav", { "aria-label": page.t("tools") }, tabs);
}

/** @param {{ page: Page, name: keyof typeof DIALOGS, class?: string }} props */
function Opener({ page, name, class: kind }) {
  const run = async () => (await loaded(DIALOGS[name]())).show(page);
  return h(Action, { page, run, class: kind }, page.t(name));
}

/** The dialogs of the tool in view. @param {{ page: Page }} props */
function OwnOpeners({ page }) {
  return TOOLS[page.toolName].dialogs?.map(({ label, load }) => {
    const title = label[page.language];
    const run = async () => (await loaded(load())).show(page, title);
    return h(Action, { key: label.en, page, run }, title);
  });
}

/** @param {{ page: Page }} props */
function LessonActions({ page }) {
  const { t, lesson } = page;
  if (page.toolName === "lesson") return null;
  const load = () => loaded(import("./add-page.js"));
  const add = async () => (await load()).addToLesson(page);
  const start = async () => (await load()).startLesson(page);
  if (!lesson) return h(Action, { page, run: start }, t("startLesson"));
  const letters = Array.from(lesson.caption?.trim() ?? "");
  const title = letters.slice(0, LONGEST_TITLE).join("") + (letters[LONGEST_TITLE] ? "…" : "");
  return [
    h(Action, { page, run: add }, title ? t("addToTitled", { title }) : t("addToLesson")),
    h(Action, { page, run: start }, t("startAnotherLesson")),
  ];
}

/** @param {{ page: Page }} props */
function Languages({ page }) {
  return /** @type {Language[]} */ (Object.keys(LANGUAGES)).map((language) => {
    const choice = { lang: languageTag(language), "aria-current": language === page.language };
    const run = () => page.setLanguage(language);
    return h(Action, { key: language, page, run, ...choice }, LANGUAGES[language]);
  });
}
